"""What is particular to Kudelka et al. (2019): its networks, tables, figures and claims."""
