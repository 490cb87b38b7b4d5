# The networks that a study can ask for by name. docs/configuration.md explains the keys.
# `nodes` and `edges` count the whole network without loops or repeats; every download must match.

addresses:
  - &newman
    - https://websites.umich.edu/~mejn/netdata/
    - https://public.websites.umich.edu/~mejn/netdata/
    - http://www-personal.umich.edu/~mejn/netdata/
  - &snap [https://snap.stanford.edu/data/]
  - &snap-communities [https://snap.stanford.edu/data/bigdata/communities/]

networks:
  karate:
    credit: Zachary 1977
    dataset: {file: karate.zip, addresses: *newman, nodes: 34, edges: 78, bundled: karate}
  lesmis:
    credit: Knuth 1993
    dataset: {file: lesmis.zip, addresses: *newman, nodes: 77, edges: 254, bundled: lesmis}
  netscience:
    credit: Newman 2006
    dataset: {file: netscience.zip, addresses: *newman, nodes: 1589, edges: 2742}
  football:
    credit: Girvan and Newman 2002
    dataset: {file: football.zip, addresses: *newman, nodes: 115, edges: 613}

  ER-0.0005:
    generate: {model: erdos_renyi, n: 10000, p: 0.0005}
  ER-0.001:
    generate: {model: erdos_renyi, n: 10000, p: 0.001}
  BA-3:
    generate: {model: barabasi_albert, n: 10000, m: 3}
  BA-4:
    generate: {model: barabasi_albert, n: 10000, m: 4}
  TC-0.7-2:
    generate: {model: triadic_closure, n: 10000, p: 0.7, m: 2}
  TC-0.7-3:
    generate: {model: triadic_closure, n: 10000, p: 0.7, m: 3}
  TC-0.7-4:
    generate: {model: triadic_closure, n: 10000, p: 0.7, m: 4}
  TC-0.97-2:
    generate: {model: triadic_closure, n: 10000, p: 0.97, m: 2}
  TC-0.97-3:
    generate: {model: triadic_closure, n: 10000, p: 0.97, m: 3}
  TC-0.97-4:
    generate: {model: triadic_closure, n: 10000, p: 0.97, m: 4}

  # The paper gives only some of the LFR settings. The rest are fitted; see docs/reproduction.md.
  LFR-20-500-2000:
    generate: {model: lfr, n: 10000, mean_degree: 20, max_degree: 200, mu: 0.1, size_exponent: 1.2,
               min_size: 7, max_size: 500, overlapping_nodes: 2000, memberships: 5}
  LFR-7-60-4000:
    generate: {model: lfr, n: 10000, mean_degree: 7, max_degree: 100, mu: 0.1, size_exponent: 1,
               min_size: 3, max_size: 60, overlapping_nodes: 4000, memberships: 3}

  astro-ph:
    kind: collaboration
    credit: Newman 2001
    dataset: {file: astro-ph.zip, addresses: *newman, nodes: 16706, edges: 121251}
  cond-mat:
    kind: collaboration
    credit: Newman 2001
    dataset: {file: cond-mat.zip, addresses: *newman, nodes: 16726, edges: 47594}
  cond-mat-2005:
    kind: collaboration
    credit: Newman 2001
    dataset:
      file: cond-mat-2005.zip
      infinite_weights: largest  # the published file has two
      addresses: *newman
      nodes: 40421
      edges: 175693

  Brightkite:
    kind: communication
    credit: Cho et al. 2011
    dataset: {file: loc-brightkite_edges.txt.gz, addresses: *snap, nodes: 58228, edges: 214078}
  Email-Enron:
    kind: communication
    credit: Klimt and Yang 2004; Leskovec et al. 2009
    dataset: {file: email-Enron.txt.gz, addresses: *snap, nodes: 36692, edges: 183831}

  artist:
    kind: social
    credit: Rozemberczki et al. 2018
    dataset:
      file: gemsec_facebook_dataset.tar.gz
      member: artist_edges.csv
      addresses: *snap
      nodes: 50515
      edges: 819090
  facebook:
    kind: social
    credit: McAuley and Leskovec 2014
    dataset: {file: facebook_combined.txt.gz, addresses: *snap, nodes: 4039, edges: 88234}
  new_sites:
    kind: social
    credit: Rozemberczki et al. 2018
    dataset:
      file: gemsec_facebook_dataset.tar.gz
      member: new_sites_edges.csv
      addresses: *snap
      nodes: 27917
      edges: 205964

  as-22july06:
    kind: technological
    credit: Newman, from the University of Oregon Route Views Project
    dataset: {file: as-22july06.zip, addresses: *newman, nodes: 22963, edges: 48436}
  power:
    kind: technological
    credit: Watts and Strogatz 1998
    dataset: {file: power.zip, addresses: *newman, nodes: 4941, edges: 6594}

  ChCh-Miner:
    kind: biological
    credit: Wishart et al. 2017
    dataset:
      file: ChCh-Miner_durgbank-chem-chem.tsv.gz  # the publisher's spelling
      addresses: [https://snap.stanford.edu/biodata/datasets/10001/files/]
      nodes: 1514
      edges: 48514
  PP-Decagon:
    kind: biological
    credit: Zitnik et al. 2018
    dataset:
      file: PP-Decagon_ppi.csv.gz
      addresses: [https://snap.stanford.edu/biodata/datasets/10008/files/]
      nodes: 19081
      edges: 715612
  PP-Pathways:
    kind: biological
    credit: Agrawal et al. 2018
    dataset:
      file: PP-Pathways_ppi.csv.gz
      addresses: [https://snap.stanford.edu/biodata/datasets/10000/files/]
      nodes: 21557
      edges: 338636
  Yeast:
    kind: biological
    credit: Bu et al. 2003
    dataset:
      file: yeast.zip
      member: YeastS.net
      addresses: [http://vlado.fmf.uni-lj.si/pub/networks/data/bio/Yeast/]
      nodes: 2361
      edges: 6646

  com-amazon:
    kind: ground truth
    credit: Yang and Leskovec 2015
    dataset:
      file: com-amazon.ungraph.txt.gz
      truth_file: com-amazon.top5000.cmty.txt.gz
      addresses: *snap-communities
      nodes: 334863
      edges: 925872
  com-dblp:
    kind: ground truth
    credit: Yang and Leskovec 2015
    dataset:
      file: com-dblp.ungraph.txt.gz
      truth_file: com-dblp.top5000.cmty.txt.gz
      addresses: *snap-communities
      nodes: 317080
      edges: 1049866
  com-youtube:
    kind: social
    credit: Mislove et al. 2007; Yang and Leskovec 2015
    dataset:
      file: com-youtube.ungraph.txt.gz
      truth_file: com-youtube.top5000.cmty.txt.gz
      addresses: *snap-communities
      nodes: 1134890
      edges: 2987624
  anobii:
    kind: communication
    credit: Aiello et al. 2012
    dataset:  # no address: its authors give it on request
      file: anobii.txt
      truth_file: anobii-groups.txt
      directed: mutual
      drop_isolated: true
      nodes: 158330
      edges: 785939

  email-Eu-core:  # not in the paper
    kind: communication
    credit: Leskovec et al. 2007; Yin et al. 2017
    dataset:
      file: email-Eu-core.txt.gz
      directed: keep
      truth_file: email-Eu-core-department-labels.txt.gz
      truth_layout: pairs
      addresses: *snap
      nodes: 1005
      edges: 24929  # arcs
