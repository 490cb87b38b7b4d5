# The study of Kudelka et al. (2019). It runs when no other configuration is given.
# The communities are no part of the paper, so networks of over 300,000 edges do without them.
name: paper
largest_component: true
overlap_min_size: 10
names: false  # and so no maps, which the paper does not have
networks:
  - {name: karate, overlap_min_size: 1}
  - {name: lesmis, overlap_min_size: 1}
  - {name: netscience, overlap_min_size: 1}
  - ER-0.0005
  - ER-0.001
  - BA-3
  - BA-4
  - TC-0.7-2
  - TC-0.7-3
  - TC-0.7-4
  - TC-0.97-2
  - TC-0.97-3
  - TC-0.97-4
  - football
  - {name: astro-ph, cliques: 4}
  - {name: cond-mat, cliques: 4}
  - {name: cond-mat-2005, cliques: 4}
  - Brightkite
  - Email-Enron
  - {name: artist, communities: false}
  - facebook
  - new_sites
  - as-22july06
  - power
  - ChCh-Miner
  - {name: PP-Decagon, communities: false}
  - {name: PP-Pathways, communities: false}
  - {name: Yeast, cliques: 4}
  - {name: com-amazon, cliques: 4, communities: false}
  - {name: com-dblp, cliques: 4, communities: false}
  - {name: com-youtube, communities: false}
  - {name: anobii, communities: false}
  - {name: LFR-20-500-2000, cliques: 4}
  - {name: LFR-7-60-4000, cliques: 4}
