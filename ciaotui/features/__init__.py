"""One folder for each feature. None imports another, and only `app/features.py` names them."""
