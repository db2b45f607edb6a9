/** Invented veterinary notes, with every kind of structure. */
export const clinicSchema = {
  entities: {
    Vet: "The veterinary surgeon",
    Owner: "The person who keeps the animal",
    Animal: { description: "The patient", attributes: { species: ["dog", "cat"] } },
    Drug: "A medicine",
    Symptom: "A sign of illness",
  },
  relations: {
    shows: { from: ["Animal"], to: ["Symptom"], negatable: true },
    urgent: { from: ["Symptom"] },
  },
  events: {
    Treatment: { roles: { Vet: ["Vet"], Drug: ["Drug"] } },
    Consent: { roles: { Owner: ["Owner"], Treatment: ["event:Treatment"] } },
  },
} as const;

const VETS = ["Dr Amsel", "Dr Okoro", "Dr Lindqvist", "Dr Baptiste", "Dr Nair"];
const OWNERS = ["Mrs Pell", "Mr Tarrant", "Ms Ibarra", "Mr Voss", "Mrs Quill", "Ms Hartog", "Mr Sandu"];
const ANIMALS = ["spaniel", "tabby", "terrier", "kitten", "puppy", "Siamese"];
const DRUGS = ["meloxicam", "amoxicillin", "ketamine", "insulin", "prednisolone"];
const SYMPTOMS = ["fever", "vomiting", "swelling", "bleeding", "coughing", "lameness", "itching"];

const pick = (list: string[], index: number): string => list[index % list.length]!;

/** A record with quotes and no offsets. */
export function clinicNote(index: number) {
  const [vet, owner, animal, drug] = [VETS, OWNERS, ANIMALS, DRUGS].map((list) => pick(list, index));
  const [symptom, absent] = [pick(SYMPTOMS, index), pick(SYMPTOMS, index + 3)];
  const isUrgent = index % 3 !== 0;
  const signs = [`There was ${isUrgent ? "severe" : "mild"} ${symptom}.`, `There was no ${absent}.`];
  if (index % 4 >= 2) signs.reverse();
  return {
    text: `${owner}'s ${animal} came in today. ${signs.join(" ")} ${owner} agreed, and ${vet} injected ${drug}.`,
    mentions: [
      {
        id: "animal",
        type: "Animal",
        quote: `${owner}'s ${animal}`,
        attributes: { species: index % 2 ? "cat" : "dog" },
      },
      { id: "owner", type: "Owner", quote: owner, entity: "keeper" },
      { id: "symptom", type: "Symptom", quote: symptom },
      { id: "absent", type: "Symptom", quote: absent },
      { id: "again", type: "Owner", quote: owner, entity: "keeper" },
      { id: "vet", type: "Vet", quote: vet },
      { id: "drug", type: "Drug", quote: drug },
    ],
    relations: [
      { type: "shows", from: "animal", to: "symptom" },
      { type: "shows", from: "animal", to: "absent", negated: true },
      ...(isUrgent ? [{ type: "urgent", from: "symptom" }] : []),
    ],
    events: [
      { id: "consent", type: "Consent", trigger: "agreed", roles: { Owner: "keeper", Treatment: "treatment" } },
      { id: "treatment", type: "Treatment", trigger: "injected", roles: { Vet: "vet", Drug: "drug" } },
    ],
  };
}

export const clinicNotes = (count: number) => Array.from({ length: count }, (_, index) => clinicNote(index));

/** Its names, drug and symptoms are in none of the notes. */
export const NEW_NOTE =
  "Mr Delacroix's terrier came in today. There was severe diarrhoea. There was no sneezing. Mr Delacroix agreed, and Dr Whitlock injected morphine.";
