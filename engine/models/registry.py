"""The architectures. One that has a line here and a folder in `checkpoints/` appears on every page."""

from entityscope.engine.models.aina.bilstm import BiLSTM
from entityscope.engine.models.aina.entlib import EntLib
from entityscope.engine.models.aina.entnet import EntNet
from entityscope.engine.models.network import StoredNetwork
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.rules.rules import Rules
from entityscope.engine.models.tracker.tracker import Tracker

ARCHITECTURES: dict[str, type[StoredNetwork]] = {
    "bilstm": BiLSTM,
    "entlib": EntLib,
    "entnet": EntNet,
    "tracker": Tracker,
    "rules": Rules,
    "reader": Reader,
}
