# The demo's synthetic English and Chinese. A rule gives a Penn-style tree and its translation, in
# which $NAME is another rule. Several words are both noun and verb, so that tags can help.
rules:
  SENTENCE:
    - ["(S $SUBJECT (VP (MD will) $ACTION) (. .))", "$SUBJECT 会 $ACTION 。"]
    - ["(S $SUBJECT (VP (MD can) (VP $ACTION $PLACE)) (. .))", "$SUBJECT 可以 $PLACE $ACTION 。"]
    - ["(S $SUBJECT (VP (MD will) (VP $ACTION $TIME)) (. .))", "$SUBJECT $TIME 会 $ACTION 。"]
    - ["(SQ (MD-Q can) $SUBJECT (VP $ACTION $TIME) (. ?))", "$SUBJECT $TIME 可以 $ACTION 吗 ？"]
    - ["(SQ (MD-Q will) $SUBJECT (VP $ACTION $PLACE) (. ?))", "$SUBJECT 会 $PLACE $ACTION 吗 ？"]
  SUBJECT:
    - ["(NP-SBJ (PRP we))", 我们]
    - ["(NP-SBJ (PRP you))", 你]
    - ["(NP-SBJ (PRP they))", 他们]
    - ["(NP-SBJ (PRP$ our) $QUALITY (NN guide))", "我们 $QUALITY 导游"]
  ACTION:
    - ["(VP $VERB $THING)", "$VERB $THING"]
    - ["(VP $VERB (NP (PRP$ my) $NOUN))", "$VERB 我 的 $NOUN"]
    - ["(VP $VERB (NP (PRP it)))", "$VERB 它"]
  THING:
    - ["(NP (DT this) $QUALITY $NOUN)", "这个 $QUALITY $NOUN"]
    - ["(NP (DT the) $QUALITY $NOUN)", "$QUALITY $NOUN"]
  QUALITY:
    - ["(JJ new)", 新 的]
    - ["(JJ old)", 旧 的]
    - ["(JJ small)", 小 的]
    - ["(JJ cheap)", 便宜 的]
    - ["(JJ famous)", 有名 的]
  VERB:
    - ["(VB book)", 预订]
    - ["(VB watch)", 观看]
    - ["(VB change)", 更换]
    - ["(VB ship)", 运送]
    - ["(VB check)", 检查]
    - ["(VB find)", 找到]
    - ["(VB find)", 发现]
    - ["(VB buy)", 购买]
    - ["(VB buy)", 买]
  NOUN:
    - ["(NN book)", 书]
    - ["(NN watch)", 手表]
    - ["(NN change)", 零钱]
    - ["(NN ship)", 船]
    - ["(NN check)", 支票]
    - ["(NN ticket)", 票]
    - ["(NN room)", 房间]
  PLACE:
    - ["(PP (IN at) (NP (DT the) (NN hotel)))", 在 酒店]
    - ["(PP (IN at) (NP (DT the) (NN station)))", 在 车站]
    - ["(PP (IN in) (NP (DT the) (NN morning)))", 在 早上]
  TIME:
    - ["(ADVP-TMP (RB today))", 今天]
    - ["(ADVP-TMP (RB tomorrow))", 明天]
    - ["(ADVP-TMP (RB now))", 现在]

# The CCG category of each label of a word.
categories:
  PRP: NP
  PRP$: NP/N
  DT: NP/N
  JJ: N/N
  NN: N
  VB: (S[b]\NP)/NP
  MD: (S[dcl]\NP)/(S[b]\NP)
  MD-Q: (S[q]/(S[b]\NP))/NP
  IN: ((S\NP)\(S\NP))/NP
  RB: (S\NP)\(S\NP)
  .: .
