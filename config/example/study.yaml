# A worked example, with invented data: egozones run config/example/study.yaml
name: example
cliques: 3
networks:
  - name: proteins
    path: string_interactions.tsv   # a STRING export; combined_score is the weight
    min_weight: 0.4
    truth: complexes.csv            # scores the methods, and names the groups
    annotations: functions.gmt
    ontology: functions.obo
    nodes: proteins.csv
    hits: hits.txt
    support: true
    cliques: {k: 3, around: [P7]}
  - name: co-authors
    path: papers.csv                # a row for each paper, with its authors
    two_mode: fractional
    max_authors: 50
  - name: years
    path: coauthors.csv             # the same kind of table, cut by its column of years
    two_mode: fractional
    time: year
    follow: [Author F]
  - karate                          # from the catalogue
  - name: planted
    generate: {model: lfr, n: 300, mean_degree: 8, max_degree: 25, max_size: 40}
