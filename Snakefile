# Without a config, this runs the demo.
from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/corpora.smk"
include: "workflow/rules/preparation.smk"
include: "workflow/rules/lm.smk"
include: "workflow/rules/cnn.smk"
include: "workflow/rules/encoder.smk"
include: "workflow/rules/ensemble.smk"
include: "workflow/rules/best.smk"
include: "workflow/rules/results.smk"
include: "workflow/rules/bitexts.smk"
include: "workflow/rules/phrases.smk"
include: "workflow/rules/context.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/report.smk"


rule all:
    default_target: True
    input:
        after_check(plan.products()),
        rules.write_report.output,
