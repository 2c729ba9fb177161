def reviewer_of(job):
    return plan.config.review.encoders[job.model]


def reviewer_texts():
    return [(part, corpus) for part in plan.review for corpus in part.corpora.values()]
