"""Running a pretrained masked language model, frozen or with changes of low rank."""
