"""Write the graphs that the CPU engine runs. Needed only after a change to one of these networks."""

from tafusion.fusing.engines.sessions import graph_path
from tafusion.fusing.export import write_graph
from tafusion.methods.detection.colours import Detection
from tafusion.methods.fast.pyramid import Fast
from tafusion.methods.highlight.method import Highlight

for name, method in {"highlight": Highlight(), "fast": Fast(), "detection": Detection()}.items():
    write_graph(method, graph_path(name))
