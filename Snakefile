# Without a config, this runs the demo. The workflow catalog wants the rules in workflow/Snakefile.
include: "workflow/Snakefile"


rule default:
    default_target: True
    input:
        rules.all.input,
