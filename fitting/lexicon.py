"""Store today's lexicon in each bundled model, after a change to words that no model's rules include.

python fitting/lexicon.py
"""

from dataclasses import replace

from citeparse.bundled import ROOT
from citeparse.network.model_file import lexicon_for, read_model, write_model

if __name__ == "__main__":
    for path in sorted((ROOT / "models").glob("*.safetensors")):
        model = read_model(path)
        write_model(replace(model, lexicon=lexicon_for(model.rules)), path)
