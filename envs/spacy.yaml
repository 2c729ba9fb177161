# The environment of the jobs that may need spaCy, under `--sdm conda`.
# spacy.post-deploy.sh adds the models.
channels:  # Without `nodefaults`, which conda 26.7 fetches as a channel, and mirrors lack.
  - conda-forge
dependencies:
  - python=3.14
  - pip
  - pip:
      - babel==2.19.0
      - numpy==2.5.5
      - psutil==7.2.2
      - pydantic==2.14.4
      - pyyaml==6.0.5
      - sacremoses==0.2.0
      - safetensors==0.8.0
      - sil-thot==3.5.4
      - spacy==3.8.21
      - threadpoolctl==3.8.0
      - xopen==2.1.0
