"""The maths of variance: ruin, bankrolls, results to come, and what a log says about ROI."""
