# Sentencing remarks and hearings in murder cases. Points that counsel may contest are answered for each speaker.
name: sentencing
variables:
  victim_sex:
    description: Whether the victim who was killed was a woman or a man
    questions: [Who was killed?]
    values:
      female: The person who was killed was a woman or a girl.
      male: The person who was killed was a man or a boy.
  victim_employment:
    description: The victim's job, work or studies
    questions: [What did the victim do for a living?]
    values:
      employed: The victim had a job.
      unemployed: The victim was out of work.
      student: The victim was a student or at school.
      retired: The victim had retired.
    keywords: {employed: [worked as], unemployed: [unemployed, out of work], student: [student, pupil], retired: [retired, pensioner]}
  victim_pregnancy:
    description: Pregnancy of the victim
    statement: The victim was pregnant.
    questions: [Was the victim pregnant?]
    keywords: {yes: [pregnant, unborn]}
  victim_vulnerability:
    description: Vulnerability through age, illness, disability or being unable to resist
    statement: The victim was particularly vulnerable.
    questions: [Why was the victim vulnerable?]
    keywords: {yes: [vulnerable, frail, defenceless]}
    perSpeaker: true
  relationship:
    description: How the victim and the defendant knew each other
    questions: [Who was the victim to the defendant?]
    values:
      partner: They were married or in a relationship.
      former_partner: They had separated after a relationship.
      family: They were relatives, such as parent and child.
      acquaintance: They were friends, neighbours or colleagues.
      stranger: They were strangers who had never met.
    keywords:
      partner: [your wife, your husband, your partner, girlfriend, boyfriend]
      former_partner: [former partner, ex-wife, ex-husband, estranged]
      family: [your mother, your father, your son, your daughter, your brother, your sister]
      acquaintance: [your friend, neighbour, colleague]
      stranger: [stranger]
  prior_convictions:
    description: The defendant's criminal record or good character
    statement: The defendant has previous convictions.
    questions: [What previous convictions does the defendant have?]
    keywords: {yes: [previous convictions for, criminal record], no: [no previous convictions, good character]}
  remorse:
    description: Remorse, regret or apology
    statement: The defendant has shown remorse.
    questions: [What remorse has the defendant shown?]
    keywords: {yes: [genuine remorse, remorseful], no: [no remorse, lack of remorse]}
    perSpeaker: true
  age_mitigation:
    description: Youth, immaturity or old age as a mitigating factor
    statement: The defendant's age counts in mitigation.
    questions: [How does the defendant's age affect the sentence?]
    keywords: {yes: [your youth, your age, immaturity]}
    perSpeaker: true
  physical_abuse:
    description: Violence against the victim on earlier occasions
    statement: The defendant had assaulted the victim before.
    questions: [How had the defendant hurt the victim before?]
    keywords: {yes: [history of violence, previously assaulted]}
    perSpeaker: true
  emotional_abuse:
    description: Coercive or controlling behaviour, threats or humiliation
    statement: The defendant had controlled, threatened or belittled the victim.
    questions: [How did the defendant control the victim?]
    keywords: {yes: [controlling, coercive, belittled, humiliated]}
    perSpeaker: true
  domestic_abuse:
    description: Abuse between partners or within a family
    statement: There was a history of domestic abuse.
    questions: [What abuse was there in the home?]
    keywords: {yes: [domestic abuse, domestic violence, abusive relationship]}
    perSpeaker: true
  premeditation:
    description: Planning or premeditation
    statement: The killing was planned in advance.
    questions: [How was the killing planned?]
    keywords: {yes: [premeditated, planned], no: [not premeditated, lack of premeditation, spontaneous]}
    perSpeaker: true
  sexual_motive:
    description: Sexual motive or sexual conduct
    statement: The killing had a sexual motive.
    questions: [What was the motive for the killing?]
    keywords: {yes: [sexual gratification, sexually motivated]}
    perSpeaker: true
  minimum_term:
    description: The minimum term in years that the defendant must serve
    questions: [How many years is the minimum term that must be served?]
    keywords: [minimum term]
    type: number
