import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AdduceError } from "../errors.js";
import { parseSchema, parseSchemaText } from "./parse-schema.js";

const HEARING = `name: hearing
variables:
  relationship:
    description: How the victim knew the defendant
    questions: [Who was the victim to the defendant?]
    values: {partner: They were partners., stranger: They had never met.}
    keywords: {partner: [wife, husband]}
  remorse: {statement: The defendant showed remorse., perSpeaker: true}
  minimum_term: {description: Years to be served, type: number}
  weapon: {values: [knife, firearm], multiple: true}
entities:
  Beneficiary: Who receives a gift
  Asset:
    description: Property that is given away
    hints: [Not the debts that are paid from it]
    attributes: {kind: [land, money, goods]}
    label: true
relations:
  receives: {description: Is given, from: [Beneficiary], to: [Asset], negatable: true}
  dies: {from: [Beneficiary]}
events:
  Bequest: {description: A gift by will, roles: {Asset: [Asset], Death: ["event:Death"]}}
  Death: {roles: {Beneficiary: [Beneficiary]}}
`;

describe("parseSchemaText", () => {
  it("expands every shorthand", () => {
    const schema = parseSchemaText(HEARING, "hearing.yaml");
    expect(schema.variables.map(({ name, type, values }) => [name, type, values.map((value) => value.name)])).toEqual([
      ["relationship", "category", ["partner", "stranger"]],
      ["remorse", "category", ["yes", "no"]],
      ["minimum_term", "number", []],
      ["weapon", "category", ["knife", "firearm"]],
    ]);
    expect(schema.variables[0].values[0]).toEqual({
      name: "partner",
      statement: "They were partners.",
      keywords: ["wife", "husband"],
    });
    expect(schema.entities[0]).toEqual({
      name: "Beneficiary",
      description: "Who receives a gift",
      hints: [],
      attributes: {},
      label: false,
    });
    expect(schema.relations.map(({ to }) => to)).toEqual([["Asset"], undefined]);
    expect(schema.events[0].roles).toEqual({ Asset: ["Asset"], Death: ["event:Death"] });
  });

  it("reads the schema as people type it", () => {
    const typed = HEARING.replace("variables", "Variables")
      .replace("perSpeaker: true", "per_speaker: Yes")
      .replace("type: number", "Type: Number")
      .replace("[Who was the victim to the defendant?]", "Who was the victim to the defendant?")
      .replace("to: [Asset]", "to: asset")
      .replaceAll("\n", "\r\n");
    expect(parseSchemaText(typed, "typed.yaml")).toEqual(parseSchemaText(HEARING, "hearing.yaml"));
  });

  it.each([
    ["    questions:", "    qestions:", '5: variables.relationship.qestions: Unknown key. Did you mean "questions"?'],
    ["type: number", "type: integer", "9: variables.minimum_term.type: Use text, number or date."],
    ["{partner: [wife", "{parner: [wife", '7: variables.relationship.keywords.parner: "parner" is not a value'],
    [
      "to: [Asset]",
      "to: [Aset]",
      '19: relations.receives.to[0]: "Aset" is not a type in this schema. Did you mean "Asset"?',
    ],
    ['"event:Death"', "Death", '22: events.Bequest.roles.Death[0]: "Death" is not a type in this schema.'],
    ["[knife, firearm]", "[knife, knife]", '10: variables.weapon.values[1]: "knife" is listed twice.'],
    ["label: true", "label: [a]", '17: entities.Asset.label: Write true or false here, not ["a"].'],
    ["  weapon:", "  remorse:", "10: Map keys must be unique. Remove or rename one of the two."],
    [
      "How the victim knew",
      "Note: how the victim knew",
      "4: Nested mappings are not allowed in compact mappings. Put text",
    ],
    ["Years to be served", "Years, at least", "9: variables.minimum_term.at least: Unknown key."],
  ])("names the file, line and fix when %s becomes %s", (right, wrong, message) => {
    expect(() => parseSchemaText(HEARING.replace(right, wrong), "s.yaml")).toThrow(`s.yaml:${message}`);
  });

  it("refuses a schema that asks for nothing", () => {
    expect(() => parseSchemaText("", "s.yaml")).toThrow("s.yaml:1: The schema asks for nothing.");
  });
});

describe("parseSchema", () => {
  it("gives a schema or a usage error for any data", () => {
    const outcome = (input) => {
      try {
        return typeof parseSchema(input);
      } catch (error) {
        return error instanceof AdduceError ? error.code : error;
      }
    };
    const section = fc.constantFrom("variables", "entities", "relations", "events");
    fc.assert(
      fc.property(section, fc.jsonValue(), (key, data) => {
        expect(["object", "bad-schema"]).toContain(outcome({ [key]: data }));
        expect(["object", "bad-schema"]).toContain(outcome({ [key]: { item: data } }));
      }),
    );
  });
});
