"""Write the graphs that the tuned CPU path runs. Needed only after a change to one of these networks."""

from tafusion.fusing.export import write_graph
from tafusion.fusing.runtime import graph_path
from tafusion.methods.detection.colours import Detection
from tafusion.methods.fast.pyramid import Fast

for method in (Fast(), Detection()):
    write_graph(method, graph_path(method))
