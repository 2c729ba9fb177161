# The environment of the jobs that may need spaCy, under `--sdm conda`.
channels:  # Without `nodefaults`, which conda 26.7 fetches as a channel, and mirrors lack.
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - spacy=3.8
  - spacy-model-de_core_news_md=3.8.0
  - spacy-model-en_core_web_md=3.8.0
  - spacy-model-es_core_news_md=3.8.0
  - spacy-model-fr_core_news_md=3.8.0
  - pip:
      - babel==2.19.0
      - psutil==7.2.2
      - pyyaml==6.0.5
      - sacremoses==0.2.0
      - safetensors==0.8.0
      - sil-thot==3.5.4
      - threadpoolctl==3.8.0
      - xopen==2.1.0
