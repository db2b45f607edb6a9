import type { Listing } from "./listing.js";

/** The checkpoint for each role, unless the user names another. */
export const DEFAULT_MODELS = {
  encoder: "FacebookAI/roberta-base",
  embedder: "sentence-transformers/all-MiniLM-L6-v2",
  nli: "cross-encoder/nli-MiniLM2-L6-H768",
  qa: "deepset/roberta-base-squad2",
} as const;

/** What each default model's id stands for, so that results are the same everywhere and no server can swap a file. */
export const PINS: ReadonlyMap<string, Listing> = new Map([
  [
    DEFAULT_MODELS.encoder,
    {
      commit: "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
      files: [
        {
          name: "config.json",
          size: 481,
          checksum: "ef0185e2aae6e06c5f105a285006952c340e20c7dbf43c86ec82601b13fc45e9",
        },
        {
          name: "tokenizer.json",
          size: 1355863,
          checksum: "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e",
        },
        {
          name: "model.safetensors",
          size: 498818054,
          checksum: "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81",
        },
      ],
    },
  ],
  [
    DEFAULT_MODELS.embedder,
    {
      commit: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
      files: [
        {
          name: "config.json",
          size: 612,
          checksum: "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
        },
        {
          name: "tokenizer.json",
          size: 466247,
          checksum: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
        },
        {
          name: "1_Pooling/config.json",
          size: 190,
          checksum: "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23",
        },
        {
          name: "model.safetensors",
          size: 90868376,
          checksum: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        },
      ],
    },
  ],
  [
    DEFAULT_MODELS.nli,
    {
      commit: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
      files: [
        {
          name: "config.json",
          size: 875,
          checksum: "8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3",
        },
        {
          name: "tokenizer.json",
          size: 1356048,
          checksum: "82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6",
        },
        {
          name: "model.safetensors",
          size: 328499560,
          checksum: "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35",
        },
      ],
    },
  ],
  [
    DEFAULT_MODELS.qa,
    {
      commit: "adc3b06f79f797d1c575d5479d6f5efe54a9e3b4",
      files: [
        {
          name: "config.json",
          size: 571,
          checksum: "64fa58495a722d57609c22f199824bfe98c19be068136a70c268214a08cb8060",
        },
        {
          name: "vocab.json",
          size: 898822,
          checksum: "06b4d46c8e752d410213d9548eb27a54db70fda0319b6271fb8d59dead5e1cab",
        },
        {
          name: "merges.txt",
          size: 456318,
          checksum: "1ce1664773c50f3e0cc8842619a93edc4624525b728b188a9e0be33b7726adc5",
        },
        {
          name: "tokenizer_config.json",
          size: 79,
          checksum: "7a33226d4265e3989cc6341666af179d0cc710136f4059aae0dd8c0797cba556",
        },
        {
          name: "model.safetensors",
          size: 496254442,
          checksum: "ac5db66fdcfecb400345d09787b71009d60805ef9883451071669cf951b5e2c7",
        },
      ],
    },
  ],
]);
