# The slides on Palla et al. (2005). The claims about the proteins' functions also need
# resources/go/sgd.gaf.gz and resources/go/go-basic.obo, from geneontology.org.
name: slides
obtain: It comes with CFinder 2.0.6, from cfinder.org. Copy it into resources/cfinder.
communities: false
names: false
networks:
  - name: co-authorship
    path: resources/cfinder/co-authorship_graph_cond-mat_large.txt
    credit: Palla et al. 2005, from the cond-mat archive
    cliques: {k: 6, scan: true}
  - name: proteins
    path: resources/cfinder/protein-protein_graph_DIP_yeast_core.txt
    credit: Palla et al. 2005, from the Database of Interacting Proteins
    cliques: {k: 4, scan: true}
  - name: words
    path: resources/cfinder/word_association_graph_USF.txt
    credit: Palla et al. 2005, from the South Florida Free Association norms
    cliques: {k: 4}
  - name: words, weighted
    path: resources/cfinder/word_association_graph_DSF.txt
    credit: Palla et al. 2005, from the South Florida Free Association norms
    directed: merge
    cliques: {k: 4, min_weight: auto, scan: true}
