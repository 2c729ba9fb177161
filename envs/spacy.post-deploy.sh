#!/bin/sh
# Adds spaCy's models for the bundled pairs to an environment: the one named, or else conda's.
# They are data alone, so they go in without conda-forge's spaCy, which lags behind Python.
set -eu
prefix=${1:-$CONDA_PREFIX}
models="spacy-model-de_core_news_md=3.8.0 spacy-model-en_core_web_md=3.8.0
        spacy-model-es_core_news_md=3.8.0 spacy-model-fr_core_news_md=3.8.0"

if conda=$(command -v micromamba || command -v mamba || command -v conda); then
    rm -rf "$prefix/spacy-models"
    "$conda" create --yes --quiet --no-deps --prefix "$prefix/spacy-models" \
        --override-channels --channel conda-forge $models
    packages=$("$prefix/bin/python" -c 'import site; print(site.getsitepackages()[0])')
    find "$prefix/spacy-models" -type d -name '*_core_*_md' -prune \
        -exec ln -sfn -t "$packages" {} +
else
    for model in $models; do
        name=${model#spacy-model-}
        VIRTUAL_ENV=$prefix "$prefix/bin/python" -m spacy download "${name%=*}"
    done
fi
