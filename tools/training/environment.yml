# For training the photo reader's network, and for checking the scripts that do it.
name: nonet-training
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - numpy=2.5
  - pillow=12.3
  - scikit-image=0.26
  - mypy=1.20
  - ruff=0.16
