"""The slides on clique percolation (Palla et al. 2005): their figures and their claims."""
