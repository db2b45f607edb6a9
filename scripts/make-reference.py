"""Writes what PyTorch and transformers compute, for the tests to compare with, and three tiny random checkpoints.

Usage: python scripts/make-reference.py CACHE
CACHE is adduce's cache folder with the default models in it, so that both sides read the same pinned files.
"""

import json
import string
import sys
from pathlib import Path

import torch
import transformers as tf
from safetensors.torch import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

FIXTURES = Path(__file__).parent.parent / "src/models/transformer/fixtures"
ENCODER_LAYERS = 10

SENTENCES = [
    "Marit Oduya leaves her orchard to the village school.",
    "Neither party may disclose the café's recipes (or £2,500 in fees) before 3 June 2031.",
    "契約 ends when the ferry sails 🙂",
]
CLAIMS = [
    ("The tenant paid the rent on Friday and kept the receipt.", "The rent was paid."),
    ("The tenant paid the rent on Friday and kept the receipt.", "The tenant never paid anything."),
    ("The tenant paid the rent on Friday and kept the receipt.", "The landlord lives abroad."),
    ("He told the court that he was deeply sorry.", "The defendant showed remorse."),
]
QUESTIONS = [
    ("Who leaves an orchard to the school?", "Marit Oduya leaves her orchard to the village school, and her boat to Tomas."),
    ("How long is the sentence?", "After a short pause, the judge imposed a term of eleven years for the robbery."),
    ("When does the lease end?", "The lease began in a wet spring, and it ends on 30 April 2034."),
]
TINY_TEXTS = [("a fox hid.",), ("who hid?", "the quick fox hid by a jetty.")]


def rounded(tensor):
    return [round(value, 5) for value in tensor.flatten().tolist()]


def words(states, layers, epsilon):
    """The normalised mean of the first `layers` layers, less their lowest third. State 0 is the embeddings."""
    mean = torch.stack(states[1 + round(layers / 3) : 1 + layers]).mean(0)[0]
    return torch.nn.functional.layer_norm(mean, mean.shape[-1:], eps=epsilon)


def bounds(output):
    return torch.stack([output.start_logits[0], output.end_logits[0]], 1)


def run_default(name, kind, cases, describe):
    [weights] = (Path(sys.argv[1]) / "models" / name.replace("/", "--")).glob("*/model.safetensors")
    tokenizer, model = tf.AutoTokenizer.from_pretrained(weights.parent), kind.from_pretrained(weights.parent).eval()
    results = []
    for texts in cases:
        inputs = tokenizer(*texts, return_tensors="pt")
        output = model(**inputs, output_hidden_states=True)
        results.append({"texts": texts, "ids": inputs.input_ids[0].tolist(), **describe(output, inputs, texts, model)})
    return results


def describe_words(output, inputs, texts, model):
    rows = [1, inputs.input_ids.shape[1] - 3]
    vectors = words(output.hidden_states, ENCODER_LAYERS, model.config.layer_norm_eps)
    return {"rows": rows, "output": rounded(vectors[rows])}


def describe_embedding(output, *_):
    return {"output": rounded(output.last_hidden_state[0].mean(0))}


def describe_inference(output, inputs, texts, model):
    chances = dict(zip(model.config.id2label.values(), rounded(output.logits.softmax(1))))
    inference = {"entails": chances["entailment"], "contradicts": chances["contradiction"]}
    return {"rows": [0], "output": rounded(output.logits), "inference": inference}


def describe_answer(output, inputs, texts, model):
    # The first token stands for "no answer".
    first, last = (bounds(output)[1:].argmax(0) + 1).tolist()
    answer = texts[1][inputs.token_to_chars(first).start : inputs.token_to_chars(last).end]
    return {"output": rounded(bounds(output)), "answer": answer.strip()}


def letter_tokenizer(family):
    """A token for each letter, in the manner of the family."""
    letters = list(string.ascii_lowercase)
    if family == "roberta":
        vocabulary = ["<s>", "<pad>", "</s>", "<unk>", "Ġ", ".", "?", *letters]
        tokenizer = Tokenizer(models.BPE({token: id for id, token in enumerate(vocabulary)}, [], unk_token="<unk>"))
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
        return tokenizer
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", ".", "?", *letters, *(f"##{letter}" for letter in letters)]
    tokenizer = Tokenizer(models.WordPiece({token: id for id, token in enumerate(vocabulary)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def run_tiny(family, dtype, **sizes):
    """Saves one body with both a classifier and a question-answering head."""
    torch.manual_seed(1)
    tokenizer = letter_tokenizer(family)
    labels = dict(enumerate(["entailment", "neutral", "contradiction"]))
    sizes |= {"vocab_size": tokenizer.get_vocab_size(), "max_position_embeddings": 64}
    config = tf.AutoConfig.for_model(family, id2label=labels, **sizes)
    classifier = tf.AutoModelForSequenceClassification.from_config(config).eval()
    reader = tf.AutoModelForQuestionAnswering.from_config(tf.AutoConfig.for_model(family, **sizes)).eval()
    setattr(reader, family, classifier.base_model)
    # The usual start has zero biases, unit gains and almost even attention, which would hide mistakes in all three.
    for name, parameter in [*classifier.named_parameters(), *reader.qa_outputs.named_parameters()]:
        is_gain = "norm" in name.lower() and name.endswith("weight")
        parameter.copy_((torch.randn_like(parameter) * 0.3 + is_gain).to(dtype))

    folder = FIXTURES / f"tiny-{family}"
    config.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    tensors = reader.state_dict() | classifier.state_dict()
    save_file({name: tensor.to(dtype) for name, tensor in tensors.items()}, folder / "model.safetensors")

    results = []
    for texts in TINY_TEXTS:
        encoding = tokenizer.encode(*texts)
        inputs = {"input_ids": torch.tensor([encoding.ids])}
        if family == "bert":
            inputs["token_type_ids"] = torch.tensor([encoding.type_ids])
        output = classifier(**inputs, output_hidden_states=True)
        epsilon = getattr(config, "layer_norm_eps", 1e-12)
        outputs = {
            "embedding": output.hidden_states[-1][0].mean(0),
            "words": words(output.hidden_states, config.num_hidden_layers, epsilon),
            "classes": output.logits,
            "answerBounds": bounds(reader(**inputs)),
        }
        results.append({"texts": texts, "ids": encoding.ids, **{head: rounded(x) for head, x in outputs.items()}})
    return results


torch.set_grad_enabled(False)
torch.set_num_threads(1)
singles = [(sentence,) for sentence in SENTENCES]
shape = {"hidden_size": 8, "num_attention_heads": 2, "intermediate_size": 12}
reference = {
    "tiny": {
        "bert": run_tiny("bert", torch.float32, num_hidden_layers=3, **shape),
        "roberta": run_tiny("roberta", torch.float16, num_hidden_layers=2, type_vocab_size=1, **shape),
        "distilbert": run_tiny("distilbert", torch.bfloat16, n_layers=2, dim=8, n_heads=2, hidden_dim=12),
    },
    "encoder": run_default("FacebookAI/roberta-base", tf.AutoModel, singles[:2], describe_words),
    "embedder": run_default("sentence-transformers/all-MiniLM-L6-v2", tf.AutoModel, singles, describe_embedding),
    "nli": run_default(
        "cross-encoder/nli-MiniLM2-L6-H768", tf.AutoModelForSequenceClassification, CLAIMS, describe_inference
    ),
    "qa": run_default("deepset/roberta-base-squad2", tf.AutoModelForQuestionAnswering, QUESTIONS, describe_answer),
}
(FIXTURES / "reference.json").write_text(json.dumps(reference, separators=(",", ":")) + "\n")
