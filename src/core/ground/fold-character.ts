/** Each radical that NFKC leaves alone, followed by the ideograph that it looks like. PDF fonts confuse the two. */
const RADICAL_PAIRS =
  "⺁厂⺇几⺌小⺐尢⺒巳⺓幺⺖忄⺘扌⺙攵⺛旡⺝月⺞歺⺠民⺡氵⺢氺⺣灬⺤爫⺦丬⺨犭⺫罒⺬示⺭礻⺮竹⺯糹⺰纟⺱罓⺲罒⺹耂⺽臼⺾艹" +
  "⻁虎⻂衤⻃覀⻄西⻅见⻆角⻈讠⻉贝⻊足⻋车⻌辶⻍辶⻏阝⻐钅⻑長⻒镸⻓长⻔门⻖阝⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食⻟飠⻠饣" +
  "⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀" +
  "⺂乛⺃乚⺄乙⺅亻⺆冂⺈刀⺉刂⺊卜⺋㔾⺍小⺎兀⺏尣⺔彑⺗心⺜日⺥爫⺧牛⺩王⺳㓁⺴冗⺶羊⺺肀⺻聿⺼肉⺿艹⻀艹⻎辶";

/** Letters that one word is written with interchangeably. */
const VARIANT_PAIRS = "ςσیيکك戶户戸户";

const REPLACEMENTS = new Map<string, string>([
  ...(RADICAL_PAIRS + VARIANT_PAIRS).match(/../g)!.map((pair) => [pair[0]!, pair[1]!] as const),
  ["œ", "oe"],
  ["æ", "ae"],
  ["⁄", "/"],
  ["。", "."],
  ["、", ","],
]);

const QUOTATION_MARK = /[\p{Quotation_Mark}ʼʻ´′″`]/gu;

/** Marks that writers may leave out: Arabic and Hebrew vowels, the dot of İ, and accents that Greek capitals drop. */
const OPTIONAL_MARK = /\u0640|[\u064b-\u065f\u0670]|(?=\p{M})[\u0591-\u05c7]|(?<=i)\u0307|(?<=\p{sc=Greek})\p{M}+/gu;

/** One spelling for all the ways to write a character with its marks. It may be longer, or empty. */
export function foldCharacter(character: string): string {
  return (
    character
      .replace(QUOTATION_MARK, "'")
      .normalize("NFKD")
      // Going through capitals joins ẞ, ß and ss, and also ı and i.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(OPTIONAL_MARK, "")
      .replace(/\p{Dash}/gu, "-")
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[^ -~]/g, (unit) => REPLACEMENTS.get(unit) ?? unit)
  );
}
