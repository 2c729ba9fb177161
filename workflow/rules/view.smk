# Which artifact each path under results/ shows.


def task_files(pair):
    results = {}
    for name, corpus in pair.corpora.items():
        if corpus.is_plain:
            prepared = made.extract_examples(pair=pair.name, corpus=name)
            stem = f"pronouns/{pair.name}/data/{name}"
            results[f"{stem}.data.gz"] = prepared.file
            results[f"{stem}.doc-ids"] = prepared.doc_ids
            results[f"{stem}.faults.json"] = prepared.faults
    return results


def pronoun_scores(pair, kind, split):
    results = {}
    for system in pair.seeds_of(kind):
        outputs = predicted(pair.name, system.name, split)
        details = made.evaluate_system(pair=pair.name, system=system.name, split=split).details
        results[f"pronouns/{pair.name}/predictions/{system.name}.{split}.txt"] = outputs.predictions
        results[f"pronouns/{pair.name}/posteriors/{system.name}.{split}.tsv"] = outputs.table
        results[f"pronouns/{pair.name}/details/{system.name}.{split}.json"] = details
    return results


def show_pair(view, pair):
    folder, selected = f"pronouns/{pair.name}", bool(pair.selected)
    view.add(lambda: task_files(pair), selected)
    view.add(lambda: {f"{folder}/data.json": made.survey_data(pair=pair.name).survey}, selected)
    for name, system in pair.systems.items():
        if system.kind in SYSTEMS:
            model = lambda: made.export_model(pair=pair.name, system=name).folder
            view.add(lambda: {f"{folder}/models/{name}": model()}, system.kind in pair.selected)
    for kind in plan.config.systems(pair.name):
        for split in pair.settings.evaluation:
            if lacking := pair.lacking_tables(pair.systems[kind], split):
                view.leave_out(pair.name, kind, split, f"no table of {', '.join(lacking)}")
            elif not view.add(lambda: pronoun_scores(pair, kind, split), kind in pair.selected):
                view.leave_out(pair.name, kind, split)


def translation_tables():
    results = {"translation/tables/lm.arpa": made.train_target_lm().arpa}
    for name, path in made.export_alignments().items():
        results[f"translation/alignments/train.{name}"] = path
    if not texts.tables:
        results["translation/tables/phrase-table.gz"] = made.score_phrases().phrases
        results["translation/tables/reordering-table.gz"] = made.score_phrases().reordering
    return results


def translation_model(experiment):
    folder = made.export_translator(experiment=experiment).folder
    results = {f"translation/models/{experiment}": folder}
    for seed in texts.seeds_of(experiment):
        weights = made.tune_weights(experiment=experiment, seed=seed).weights
        results[f"translation/weights/{experiment}.seed-{seed}.json"] = weights
    return results


def translation_scores(experiment, split):
    results = {f"translation/sets/{split}.json": made.describe_set(split=split).description}
    for seed in texts.seeds_of(experiment):
        outputs = made.translate_set(experiment=experiment, seed=seed, split=split)
        results[f"translation/outputs/{experiment}.seed-{seed}.{split}.txt"] = outputs.translation
        results[f"translation/details/{experiment}.seed-{seed}.{split}.json"] = outputs.details
    return results


def show_translation(view):
    view.add(translation_tables, bool(texts.selected))
    if not texts.tables:
        ini = lambda: {"translation/tables/moses.ini": made.configure_moses().ini}
        view.add(ini, BASELINE in texts.selected)
    for name in translation.experiments:
        view.add(lambda: translation_model(name), name in texts.selected)
        for split in translation.evaluation:
            if not view.add(lambda: translation_scores(name, split), name in texts.selected):
                view.leave_out(translation.pair, name, split)
    if any(map(translation.layers_to_tag, translation.experiments)):
        accuracy = lambda: {"translation/tagger/accuracy.json": made.evaluate_tagger().accuracy}
        view.add(accuracy, texts.needs_tagger)
    for tuner in ("mert", "risk") if translation.compare_tuners else ():
        path = f"translation/cross-validation/{tuner}.json"
        view.add(
            lambda: {path: made.cross_validate(tuner=tuner).result}, BASELINE in texts.selected
        )


@functools.cache
def view():
    """All results but the tables and the report, which are made from these."""
    if plan.awaited and this_run.snakemake.builds_main_dag:
        checkpoints.receive_files.get()
    shown = View(this_run.graph, this_run.as_input, without_job)
    for name, reason in plan.unplanned.items():
        shown.leave_out(name, "", "", reason)
    for pair in pairs.values():
        show_pair(shown, pair)
    if translation:
        show_translation(shown)
    for name in plan.config.review.encoders if plan.review else ():
        weights = lambda: {f"review/{name}.safetensors": made.tune_reviewer(model=name).weights}
        shown.add(weights, name in plan.config.selected_reviewers())
    return shown


def all_results():
    results = dict(view().results)
    if pronouns.pairs:
        results["pronouns/scores.tsv"] = made.tabulate_scores(task="pronouns").scores
    if translation:
        results["translation/scores.tsv"] = made.tabulate_scores(task="translation").scores
    written, record = made.write_report(), made.record_run().record
    results["report.html"] = written.page
    results["report-tables"] = written.tables
    results["report-figures"] = written.figures
    results[f"runs/{this_run.graph.maker_of(record).wildcards.digest}.json"] = record
    return results | {RUN_RECORD: record}
