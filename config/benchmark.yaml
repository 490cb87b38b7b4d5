# Every method against planted and known communities. docs/findings.md says what it shows.
name: benchmark
min_size: 3
methods:
  - communities
  - {name: communities, level: [0, -1]}
  - zones
  - {name: cliques, k: [3, 4]}
  - louvain
  - leiden
networks:
  - name: mixing
    generate: &lfr
      model: lfr
      n: 1000
      mean_degree: 20
      max_degree: 50
      min_size: 20
      max_size: 100
      mu: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
      overlapping_nodes: 100
      memberships: 2
    repeats: 5
  - name: overlap
    generate: {<<: *lfr, mu: 0.3, overlapping_nodes: [0, 200, 400, 600, 800]}
    repeats: 5
  - name: memberships
    generate: {<<: *lfr, mu: 0.3, memberships: [2, 3, 4, 6, 8]}
    repeats: 5
  - name: weighted
    generate: {<<: *lfr, mu: 0.5, weight_mu: [0.1, 0.3, 0.5]}
    repeats: 5
  - name: levels
    generate: {model: nested, n: 3000, level: [0, -1]}
    repeats: 5
  - {name: football, ground_truth: {attribute: value}}
  - {name: email-Eu-core, directed: merge}
  - com-amazon
  - com-dblp
