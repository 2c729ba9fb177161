# The jobs' environment under `--sdm conda`. Its versions are those of requirements.txt.
channels:  # Without `nodefaults`, which conda 26.7 fetches as a channel, and mirrors lack.
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - filelock==4.7.0
      - jinja2==3.1.6
      - matplotlib==3.11.2
      - numba==0.68.1
      - numpy==2.4.6
      - opencc==1.4.2
      - pandas==3.1.2
      - platformdirs==4.16.0
      - psutil==7.2.2
      - pydantic==2.14.4
      - pyyaml==6.0.5
      - rapidfuzz==4.0.1
      - rjieba==0.2.2
      - sacrebleu==2.6.0
      - sacremoses==0.2.0
      - safetensors==0.8.0
      - scipy==1.17.1
      - sil-thot==3.5.4
      - threadpoolctl==3.8.0
      - torch==2.13.0
      - transformers==5.27.1
      - ufal-kenlm==26.4.1
      - xopen==2.1.0
