"""Where the pronoun systems' files lie in a run's folder, as Snakemake patterns."""

_WORK = "work/pronouns/{pair}"
_EPOCH = _WORK + "/networks/{network}.seed-{seed}/epoch-{epoch}"
_RESULTS = "results/pronouns/{pair}"

DOWNLOAD = "work/downloads/{download}"
SYNTHETIC = {"file": "work/synthetic/{text}.data", "doc_ids": "work/synthetic/{text}.doc-ids"}
ARRAYS = "work/corpora/{part}.safetensors"

_SHARD = "/text/{text}/%s/{shard}.jsonl.gz"
SHARDS = "work/text/{text}/shards"
TOKENS = "work" + _SHARD % "tokens"
LEMMAS = _WORK + _SHARD % "lemmas"
LINKS = _WORK + _SHARD % "links"
TRIGGERS = _WORK + _SHARD % "triggers"
ALIGNER = _WORK + "/aligner/{direction}"
PREPARATION = _WORK + "/preparation"
PREPARED = _RESULTS + "/data/{corpus}.data.gz"
PREPARED_IDS = _RESULTS + "/data/{corpus}.doc-ids"
FAULTS = _RESULTS + "/data/{corpus}.faults.json"
SURVEY = _RESULTS + "/data.json"

KENLM = "work/kenlm.txt"
CHECKED = "work/corpora/checked"
VOCABULARY = _WORK + "/vocabulary.json"
NGRAM = _WORK + "/lm/model.trie"
SNAPSHOT = _EPOCH + ".safetensors"
STATE = _EPOCH + ".optimiser.safetensors"
SNAPSHOT_TABLE = _EPOCH + ".{split}.tsv"
PRETRAINED = "work/pretrained"
# An encoder is named after its training data, so that pairs with the same data share it.
_TUNED = "work/encoders/{encoder}.seed-{seed}/snapshot-{snapshot}"
ENCODER = _TUNED + ".safetensors"
ENCODER_STATE = _TUNED + ".optimiser.safetensors"
ENCODER_TABLE = _WORK + "/encoder.seed-{seed}/snapshot-{snapshot}.{split}.tsv"

# A run is a system with one seed: `paper` for the first seed, and `paper.seed-N` for another.
WEIGHTS = _WORK + "/weights/{run}.json"
POOL = _WORK + "/pools/{run}.json"
THRESHOLD = _WORK + "/thresholds/{run}.json"
TABLE = _RESULTS + "/posteriors/{run}.{split}.tsv"
PREDICTIONS = _RESULTS + "/predictions/{run}.{split}.txt"
DETAILS = _RESULTS + "/details/{run}.{split}.json"
MODEL = _RESULTS + "/models/{run}"
SCORES = "results/pronouns/scores.tsv"

RECORD = "results/run.json"
KEPT_RECORD = "results/runs/{digest}.json"
REPORT = "results/report.html"
# A rerun empties these, so they must not be folders that a project is likely to have.
REPORT_TABLES = "results/report-tables"
REPORT_FIGURES = "results/report-figures"
