"""The log's sentences, a file for each subject."""
