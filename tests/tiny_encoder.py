"""A masked language model with random weights, small enough to train in a second."""

import tokenizers
import torch
import transformers

SPECIAL = {"bos": "<s>", "pad": "<pad>", "eos": "</s>", "unk": "<unk>", "mask": "<mask>"}
CONTEXT = {"target_before": 12, "target_after": 3, "source_before": 2, "source_after": 2}


def write_tiny_encoder(folder, texts, kind="xlm-roberta", **settings):
    pieces = tokenizers.Tokenizer(tokenizers.models.BPE(unk_token="<unk>"))
    pieces.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    trainer = tokenizers.trainers.BpeTrainer(
        vocab_size=600, special_tokens=list(SPECIAL.values()), show_progress=False
    )
    pieces.train_from_iterator([*texts, "x'"], trainer)
    pieces.post_processor = tokenizers.processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    names = {f"{name}_token": token for name, token in SPECIAL.items()}
    tokeniser = transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces, model_max_length=128, **names
    )
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=len(tokeniser),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        pad_token_id=tokeniser.pad_token_id,
        initializer_range=0.1,
        **settings,
    )
    torch.manual_seed(0)
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    tokeniser.save_pretrained(folder)
    return folder


def words_of(task_file):
    rows = (line.split("\t") for line in task_file.read_text("utf-8").splitlines())
    columns = (" ".join([row[0], row[2], row[3]]).split() for row in rows)
    return [word.partition("|")[0] for words in columns for word in words]
