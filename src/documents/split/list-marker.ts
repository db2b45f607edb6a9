const ROMAN = "(?=[ivx])x{0,3}(?:i[xv]|v?i{0,3})";
const COUNTER = `(?:\\d{1,3}|${ROMAN}|${ROMAN.toUpperCase()}|[a-zA-Z]|aa|bb|cc)`;
const BULLET = "[-*+–—](?=\\s)|[•◦▪■□●○‣·➢\\uF000-\\uF0FF]";
const DECIMAL = "\\d{1,2}(?:\\.\\d{1,2}){1,5}";
const MARKER = new RegExp(
  `^(?:${BULLET}|（[\\d一二三四五六七八九十]{1,3}）|[一二三四五六七八九十]{1,3}、|\\(${COUNTER}\\)|(?:${DECIMAL}\\.?|${COUNTER} ?[.)])(?=\\s|$|\\p{Lu}\\p{Ll}))`,
  "u",
);
const NAMED_PART = new RegExp(`^(?:article|section|clause|item|step|§) ?(?:${DECIMAL}|${COUNTER})[.:]$`, "i");

/** The source of a pattern for "(a)", "(ii)" or "3)" inside a sentence, where it is not a reference or a repeated number. */
export const INLINE_MARKER = `(?=\\(?${COUNTER}\\)\\s)(?<=[\\s:;])(?<!(?:\\d|[Ss]ections?|[Cc]lauses?|[Pp]aragraphs?|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\\w{3,5}(?:teen|ty)))\\s)`;

/** The bullet or number that `line` opens with, or "" if there is none. */
export function listMarker(line: string): string {
  return MARKER.exec(line)?.[0] ?? "";
}

/** What follows the markers that `line` opens with: "4.1 (a) Keep it." gives "Keep it.". */
export function withoutMarkers(line: string): string {
  const rest = line.slice(listMarker(line).length).trimStart();
  return rest.slice(listMarker(rest).length).trimStart();
}

export function isMarkerAlone(text: string): boolean {
  return text.length <= 24 && (withoutMarkers(text.replace(/^#+ |\*\*/g, "")) === "" || NAMED_PART.test(text));
}

/**
 * The same for all the markers of one list: "(b)" gives "(a)" and "4.2" gives "1.1".
 * `previous` is the last lettered marker, which tells the "(i)" after "(h)" from a roman one.
 */
export function markerStyle(marker: string, previous: string): string {
  return marker.replace(/(?<=\.\d+)\.$/, "").replace(/[\d一二三四五六七八九十]+|[a-z]+/gi, (counter) => {
    if (!/[a-z]/i.test(counter)) return "1";
    const followsLetter = counter.length === 1 && previous.includes(String.fromCharCode(counter.charCodeAt(0) - 1));
    const style = /^[ivx]+$/i.test(counter) && !followsLetter ? "i" : "a";
    return counter === counter.toLowerCase() ? style : style.toUpperCase();
  });
}
