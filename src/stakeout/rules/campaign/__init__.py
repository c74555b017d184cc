"""What spans the subjects: founding a campaign, batches and corrections."""
