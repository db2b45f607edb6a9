"""Prints the seconds of one bare fp32 pass. Usage: pytorch-pass.py CHECKPOINT_FOLDER THREADS < batches.json"""

import json
import sys
import time

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

folder, threads = sys.argv[1:]
torch.set_num_threads(int(threads))
model = AutoModel.from_pretrained(folder, add_pooling_layer=False, local_files_only=True).float().eval()
padding = model.config.pad_token_id
batches = [
    pad_sequence([torch.tensor(ids) for ids in batch], batch_first=True, padding_value=padding)
    for batch in json.load(sys.stdin)
]


def seconds_of(some):
    start = time.perf_counter()
    with torch.inference_mode():
        for ids in some:
            model(input_ids=ids, attention_mask=ids != padding)
    return time.perf_counter() - start


seconds_of(batches[:1])  # The first call pages the weights in.
print(seconds_of(batches))
