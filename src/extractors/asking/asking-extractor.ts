import { groupBy, maxBy } from "../../core/lists.js";
import { roundConfidence } from "../../core/numbers.js";
import { entityOf, type Event, type Mention, type Relation } from "../../core/record.js";
import {
  type EntityType,
  type EventType,
  type RelationType,
  type Schema,
  type SchemaItem,
  spokenName,
} from "../../core/schema.js";
import { firstEndingAfter, lengthOf, overlaps, type Range } from "../../core/span.js";
import { locate } from "../../documents/locate.js";
import { type Answer, answer, chanceOf, type Question } from "../../models/tasks/answer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Extractor } from "../extractor.js";
import type { Reading } from "../reading.js";
import { questionAbout } from "../search/wording.js";
import { withGiven } from "../with-given.js";

const THRESHOLD = 0.3;

/** Finds the items of a schema in one document, by asking about each in each passage. */
class Asking {
  constructor(
    private readonly qa: Transformer,
    private readonly reading: Reading,
  ) {}

  async mentions(types: readonly EntityType[], known: readonly Mention[]): Promise<Mention[]> {
    const found = await this.askEverywhere(types);
    // Where several types claim the same words, the surest has them.
    const best = [...groupBy(found, ({ start, end }) => `${start} ${end}`).values()].map((rivals) =>
      maxBy(rivals, ({ probability }) => probability)!,
    );
    const taken = this.byPassage(known);
    const entities = new Map<string, string>();
    return best
      .filter(
        (span) =>
          !taken
            .get(this.passageOf(span))
            ?.some((mention) => mention.type === span.item.name && overlaps(mention, span)),
      )
      .map((span, index) => {
        const key = `${span.item.name} ${this.reading.textOf(span).toLowerCase()}`;
        if (!entities.has(key)) entities.set(key, `qe${entities.size + 1}`);
        return {
          id: `qm${index + 1}`,
          type: span.item.name,
          ...locate(this.reading.document, span),
          ...standing(span),
          entity: entities.get(key),
        };
      });
  }

  async relations(types: readonly RelationType[], mentions: readonly Mention[]): Promise<Relation[]> {
    const near = this.byPassage(mentions);
    const asked = types.flatMap((type) =>
      mentions
        .filter((mention) => type.from.includes(mention.type))
        .map((source) => {
          const verb = (type.description ?? spokenName(type.name)).replace(/\.$/, "").toLowerCase();
          const question = type.to ? `${source.quote} ${verb} what?` : `Who or what ${verb}?`;
          return { type, source, question, within: this.passageOf(source) };
        }),
    );
    const relations = (await this.ask(asked)).flatMap(({ type, source, within, ...found }) => {
      const options = type.to ? near.get(within)!.filter((other) => other !== source) : [source];
      const target = filler(options, type.to ?? type.from, found);
      return target ? { type: type.name, from: source.id, ...(type.to && { to: target.id }), ...standing(found) } : [];
    });
    return relations.map((relation, index) => ({ id: `qr${index + 1}`, ...relation }));
  }

  async events(types: readonly EventType[], mentions: readonly Mention[]): Promise<Event[]> {
    const near = this.byPassage(mentions);
    const events = (await this.askEverywhere(types)).map(
      async ({ item, within, ...trigger }, index): Promise<Event> => {
        const asked = Object.keys(item.roles).map((role) => ({
          role,
          within,
          question: `Who or what is the ${spokenName(role)} in the ${spokenName(item.name)}?`,
        }));
        const roles = (await this.ask(asked, THRESHOLD / 2)).flatMap(({ role, ...found }): [string, string[]][] => {
          const mention = filler(near.get(within) ?? [], item.roles[role]!, found);
          return mention ? [[role, [entityOf(mention)]]] : [];
        });
        return {
          id: `qv${index + 1}`,
          type: item.name,
          trigger: locate(this.reading.document, trigger),
          roles: Object.fromEntries(roles),
          ...standing(trigger),
        };
      },
    );
    return Promise.all(events);
  }

  private askEverywhere<Item extends SchemaItem>(
    items: readonly Item[],
  ): Promise<(Answer & Question & { item: Item })[]> {
    return this.ask(
      this.reading.passages.flatMap((within) => items.map((item) => ({ item, within, question: questionAbout(item) }))),
    );
  }

  /** The questions that have a likely answer, each with it. */
  private async ask<Asked extends Question>(
    questions: readonly Asked[],
    threshold = THRESHOLD,
  ): Promise<(Asked & Answer)[]> {
    const answers = await answer(this.qa, this.reading.document.text, questions);
    return answers.flatMap((found, index) =>
      found && chanceOf(found) >= threshold ? [{ ...questions[index]!, ...found }] : [],
    );
  }

  private passageOf({ start }: Range): Range {
    const { passages } = this.reading;
    return passages[firstEndingAfter(passages, start)] ?? passages.at(-1)!;
  }

  private byPassage(mentions: readonly Mention[]): Map<Range, Mention[]> {
    return groupBy(mentions, (mention) => this.passageOf(mention));
  }
}

function standing(found: Answer): { confidence: number; by: string[] } {
  return { confidence: roundConfidence(chanceOf(found)), by: ["qa"] };
}

/** The mention of an allowed type that the answer fits best. */
function filler(mentions: readonly Mention[], types: readonly string[], found: Range): Mention | undefined {
  const fitting = mentions.filter((mention) => types.includes(mention.type) && overlaps(mention, found));
  return maxBy(fitting, (mention) => -Math.abs(lengthOf(mention) - lengthOf(found)));
}

/** For types with no examples, asks the QA model. It links the mentions that `learnt` finds as well as its own. */
export function askingExtractor(
  { entities, relations, events }: Schema,
  qa: Transformer,
  learnt?: Extractor,
): Extractor {
  return {
    name: "qa",
    thresholds: new Map(),
    async propose(reading) {
      if (reading.passages.length === 0) return {};
      const asking = new Asking(qa, reading);
      const found = (await learnt?.propose(reading))?.mentions ?? [];
      const known = withGiven(found, reading);
      const mentions = reading.options.mentions ? [] : await asking.mentions(entities, known);
      const all = [...known, ...mentions];
      return { mentions, relations: await asking.relations(relations, all), events: await asking.events(events, all) };
    },
  };
}
