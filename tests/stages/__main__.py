"""Records the stages' outputs anew, unless one has moved without its version."""

import sys
import tempfile
from pathlib import Path

from tests.stages.fingerprints import fingerprints, read_recorded, stale_stages, write_recorded
from tests.stages.run import HAS_SPACY_MODELS, run_all_stages

if not HAS_SPACY_MODELS:
    sys.exit("error: the record needs spaCy's models: make spacy-models")
with tempfile.TemporaryDirectory() as folder:
    found = fingerprints(run_all_stages(Path(folder)))
recorded = read_recorded()
if stale := stale_stages(found, recorded):
    sys.exit(f"error: in plan/versions.py, raise the first to run of: {', '.join(sorted(stale))}")
write_recorded(found)
redone = {
    x.stage for job, x in found.items() if job in recorded and x.digest != recorded[job].digest
}
print(f"Users' runs will redo: {', '.join(sorted(redone)) or 'nothing'}")
