import { total } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import { firstEndingAfter } from "../../core/span.js";
import { type Embedded, Embedder } from "../../models/tasks/embed.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Reading } from "../reading.js";
import { passageTerms } from "./find-keywords.js";
import { FUNCTION_WORDS, listCounts, termsOf } from "./terms.js";
import { queriesOf } from "./wording.js";

/** How well one passage fits one query. Each signal lies between about 0 and 1. */
export interface Fit {
  /** How closely the passage matches each of the query's tokens, weighted by their rarity. */
  tokens: number;
  /** BM25, as a share of what a passage with every term would get. */
  terms: number;
}

interface Query {
  /** Each token with its probe. Tokens and terms that other variables' queries share tell less, and weigh less. */
  tokens: { id: number; probe: number; weight: number }[];
  terms: { term: string; weight: number }[];
}

/** How far a match in a passage's heading or lead-in counts as its own. */
const CONTEXT_SHARE = 0.8;
const BM25 = { saturation: 1.2, lengthShare: 0.75 };

/** A short document cannot show which words are common, so it is taken to have further passages with these in them. */
const COMMON = {
  passages: 8,
  words: [...FUNCTION_WORDS, ". , ?"].join(" "),
};

function rarity(count: number, size: number): number {
  return Math.log(1 + (size - count + 0.5) / (count + 0.5));
}

/** Compares every passage with every variable of a schema, reading each passage once. */
export class PassageSearch {
  private constructor(
    readonly width: number,
    private readonly embedder: Embedder,
    private readonly queries: ReadonlyMap<string, Query[]>,
    private readonly common: ReadonlySet<number | string>,
  ) {}

  static async open(model: Transformer, variables: readonly Variable[]): Promise<PassageSearch> {
    const texts = variables.map(queriesOf);
    const embedded = await Embedder.tokensOf(model, texts.flat());
    const read = texts.map((own) =>
      embedded.splice(0, own.length).map((query, index) => ({ ...query, terms: termsOf(own[index]!) })),
    );
    const sharing = listCounts<number | string>(read.map((own) => own.flatMap(({ ids, terms }) => [...ids, ...terms])));
    const weightOf = (part: number | string): number => Math.log(1 + variables.length / sharing.get(part)!);
    const probes: Float32Array[] = [];
    const queries = read.map((own) =>
      own.map(({ ids, units, terms }) => ({
        tokens: ids.map((id, index) => ({ id, probe: probes.push(units[index]!) - 1, weight: weightOf(id) })),
        terms: [...new Set(terms)].map((term) => ({ term, weight: weightOf(term) })),
      })),
    );
    const common = new Set([...(await model.tokenizer.encode([COMMON.words])).flat(), ...termsOf(COMMON.words)]);
    return new PassageSearch(
      model.recipe.architecture.width,
      new Embedder(model, probes),
      new Map(variables.map(({ name }, index) => [name, queries[index]!])),
      common,
    );
  }

  embed(texts: readonly string[]): Promise<Embedded[]> {
    return this.embedder.embed(texts);
  }

  /** The document's passages, embedded. One that repeats is read once. */
  passages(reading: Reading): Promise<Embedded[]> {
    return reading.once(this.embedder, async () => {
      const texts = reading.passages.map((passage) => reading.textOf(passage));
      const distinct = [...new Set(texts)];
      const embedded = new Map((await this.embed(distinct)).map((result, index) => [distinct[index]!, result]));
      return texts.map((text) => embedded.get(text)!);
    });
  }

  /** For each of the variable's queries, the fit of each passage. */
  async fits(reading: Reading, variable: Variable): Promise<Fit[][]> {
    const embedded = await this.passages(reading);
    const terms = passageTerms(reading);
    const { counts, contexts, meanLength } = reading.once(this, () => ({
      counts: listCounts<number | string>(embedded.map(({ ids }, index) => [...ids, ...terms[index]!])),
      contexts: reading.passages.map(({ heading, leadIns }) =>
        [...leadIns, ...(heading ? [heading] : [])].map(
          ({ start }) => embedded[firstEndingAfter(reading.passages, start)]!.matches,
        ),
      ),
      meanLength: total(terms.map(({ length }) => length)) / terms.length || 1,
    }));
    const shares = (parts: readonly { weight: number }[], keys: readonly (number | string)[]): number[] => {
      const weights = keys.map((key, index) => {
        const count = (counts.get(key) ?? 0) + (this.common.has(key) ? COMMON.passages : 0);
        return parts[index]!.weight * rarity(count, embedded.length + COMMON.passages);
      });
      const sum = total(weights) || 1;
      return weights.map((weight) => weight / sum);
    };
    return this.queries.get(variable.name)!.map((query) => {
      const tokenShares = shares(
        query.tokens,
        query.tokens.map(({ id }) => id),
      );
      const termShares = new Map(
        shares(
          query.terms,
          query.terms.map(({ term }) => term),
        ).map((share, index) => [query.terms[index]!.term, share]),
      );
      return embedded.map(({ matches }, index) => {
        const fit = { tokens: 0, terms: 0 };
        for (const [place, { probe }] of query.tokens.entries()) {
          let match = matches[probe]!;
          for (const context of contexts[index]!) match = Math.max(match, CONTEXT_SHARE * context[probe]!);
          fit.tokens += tokenShares[place]! * match;
        }
        const found = terms[index]!.filter((term) => termShares.has(term));
        const damping =
          BM25.saturation * (1 - BM25.lengthShare + (BM25.lengthShare * terms[index]!.length) / meanLength);
        for (const term of found) {
          const count = found.filter((other) => other === term).length;
          fit.terms += (termShares.get(term)! * (BM25.saturation + 1)) / (count + damping);
        }
        return fit;
      });
    });
  }

  release(): void {
    this.embedder.release();
  }
}
