import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from "yaml";
import { AdduceError, type ErrorCode, messageOf } from "../errors.js";
import { Mistake, type Path } from "./mistake.js";
import { foldName } from "./names.js";

const SYNTAX_FIXES: Partial<Record<YAMLError["code"], string>> = {
  DUPLICATE_KEY: "Remove or rename one of the two.",
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: "Put text that holds a colon in quotes, and line up the entries of one level.",
  MULTIPLE_DOCS: "Keep one document in the file.",
};

/** In the indent or after a key, where it looks like the space that YAML needs. */
const NO_BREAK_SPACE = /^ *(?:[\w-]+:|-)?\u00a0/m;

/** Where the deepest part of `path` that the source spells out begins. Shorthands leave the rest unwritten. */
function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const step of path) {
    const spellsStep = (key: unknown): boolean =>
      isScalar(key) && foldName(String(key.value)) === foldName(String(step));
    let anchor: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => spellsStep(key));
      [anchor, node] = [pair?.key, pair?.value];
    } else if (isSeq(node)) {
      anchor = node = typeof step === "number" ? node.items[step] : node.items.find(spellsStep);
    }
    if (!isNode(anchor)) break;
    offset = anchor.range?.[0] ?? offset;
  }
  return offset;
}

/** Reads YAML or JSON with `interpret`. A syntax error or a `Mistake` becomes an error with the file and line. */
export function parseYaml<T>(source: string, file: string, code: ErrorCode, interpret: (data: unknown) => T): T {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const failAt = (offset: number, message: string): AdduceError => {
    const pasted = source.search(NO_BREAK_SPACE);
    const hint = pasted < 0 ? "" : ` Line ${lineAt(pasted)} has a no-break space where YAML needs an ordinary one.`;
    return new AdduceError(code, `${file}:${lineAt(offset)}: ${message}${hint}`);
  };

  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const [syntax] = document.errors;
  if (syntax) {
    if (syntax.message.startsWith("Unexpected flow-map-start at node end"))
      throw failAt(syntax.pos[0], "A second object starts here. A file with a record on each line must end in .jsonl.");
    const fix = SYNTAX_FIXES[syntax.code] ?? "Check the indentation, brackets and quotes here.";
    throw failAt(syntax.pos[0], `${syntax.message}. ${fix}`);
  }
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw failAt(0, `${messageOf(error)}. Put text that starts with * in quotes.`);
  }
  try {
    return interpret(data);
  } catch (error) {
    throw error instanceof Mistake ? failAt(offsetOf(document.contents, error.path), error.describe()) : error;
  }
}
