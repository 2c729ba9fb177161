"""Where the translation system's files lie in a run's folder, as Snakemake patterns."""

_WORK = "work/translation"
_RESULTS = "results/translation"
_RUN = "{experiment}.seed-{seed}"

SYNTHETIC = {
    kind: f"{_WORK}/synthetic/{{text}}.{kind}" for kind in ("source", "target", "trees", "stagged")
}
TOKENS = _WORK + "/text/{text}/tokens/{shard}.jsonl.gz"
LINKS = _WORK + "/text/{text}/links/{shard}.jsonl.gz"
ALIGNER = _WORK + "/aligner/{direction}"
# A bitext is `train`, or `evaluation.` and a set's name.
BITEXT = _WORK + "/bitexts/{bitext}.safetensors"
TAGS = _WORK + "/tags/{bitext}.safetensors"
TRAINING = BITEXT.format(bitext="train")
EVALUATION = BITEXT.format(bitext="evaluation.{split}")

OCCURRENCES = _WORK + "/occurrences.safetensors"
PHRASES = _RESULTS + "/tables/phrase-table.gz"
REORDERING = _RESULTS + "/tables/reordering-table.gz"
ARPA = _RESULTS + "/tables/lm.arpa"
LM = _WORK + "/lm.safetensors"
TABLE = _WORK + "/table.safetensors"

TREEBANK = _WORK + "/treebanks/{treebank}.json"
TAGGER = _WORK + "/tagger.safetensors"
ACCURACY = _RESULTS + "/tagger/accuracy.json"
INSTANCES = _WORK + "/instances.safetensors"
MEMORY = _WORK + "/memories/{experiment}.safetensors"
LEXICON = _WORK + "/lexicons/{experiment}.safetensors"
HELD_OUT = {x: f"{_WORK}/held-out/{{pairs}}.{x}.safetensors" for x in ("table", "lm", "instances")}

CHECKPOINTS = _WORK + "/checkpoints/{job}-{digest}"
WEIGHTS = f"{_RESULTS}/weights/{_RUN}.json"
FOLD_WEIGHTS = _WORK + "/folds/{tuner}.{fold}.json"
CROSS_VALIDATION = _RESULTS + "/cross-validation/{tuner}.json"
OUTPUT = f"{_RESULTS}/outputs/{_RUN}.{{split}}.txt"
DETAILS = f"{_RESULTS}/details/{_RUN}.{{split}}.json"
SET = _RESULTS + "/sets/{split}.json"
MODEL = _RESULTS + "/models/{experiment}"
SCORES = _RESULTS + "/scores.tsv"
