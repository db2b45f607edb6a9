/** An invented tenancy agreement, and a schema with each kind of variable. */
export const tenancySchema = {
  variables: {
    pets: { statement: "The tenant may keep pets.", keywords: ["dog", "pets"] },
    garden: { statement: "The flat has a garden." },
    heating: {
      description: "How the flat is heated",
      values: { gas: "The flat is heated by gas.", electric: "The flat has electric heating." },
      keywords: { gas: ["boiler"] },
    },
    appliances: {
      description: "The appliances that the landlord provides",
      multiple: true,
      values: {
        fridge: "The landlord provides a fridge.",
        dishwasher: "The landlord provides a dishwasher.",
        television: "The landlord provides a television.",
      },
    },
    rent: { type: "number", questions: ["How much is the monthly rent?"] },
    start: { type: "date", questions: ["When does the tenancy begin?"] },
    agent: { type: "text", questions: ["Who is the letting agent?"] },
  },
} as const;

export const CLAUSES = {
  start: "The tenancy begins on 3 March 2025.",
  rent: "The rent is £1,250 a month.",
  agent: "The letting agent is Harbour Homes.",
  pets: "The tenant may keep a dog or other pets.",
  garden: "The flat has no garden.",
  heating: "The flat is heated by a gas boiler.",
  appliances: "The landlord provides a fridge and a dishwasher.",
};

export const TENANCY = Object.values(CLAUSES).join("\n\n");

export const RECIPE =
  "Whisk the eggs with the sugar. Fold in the flour. Bake until golden, and leave to cool on a rack.";

/** As from a researcher's spreadsheet: values with no evidence. */
export const CODED = (
  [
    ["The rent is £900 a month. The deposit is £1,000. The flat has a gas boiler.", 900, "gas"],
    ["A deposit of £500 is due. Rent is £700 each month. Heating is electric.", 700, "electric"],
    ["Electric radiators heat the rooms. The tenant pays £1,100 monthly. The deposit is £1,300.", 1100, "electric"],
    ["Gas central heating is fitted. The deposit is £800. The monthly rent is £650.", 650, "gas"],
  ] as const
).map(([text, rent, heating], index) => ({
  id: `flat-${index + 1}`,
  text,
  values: [
    { variable: "rent", value: rent },
    { variable: "heating", value: heating },
  ],
}));

export const codedSchema = {
  variables: { rent: { type: "number" }, heating: { values: ["gas", "electric"] } },
} as const;

export const NEW_FLAT = "The deposit is £2,000. The rent is £1,500 a month. The rooms have electric heaters.";

/** A record's values as `[variable, value, quote]`. */
export const answersOf = ({ values }) =>
  values.map(({ variable, value, evidence }) => [variable, value, evidence[0].quote]);
