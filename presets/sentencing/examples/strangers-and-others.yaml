# Crown Court remarks on murders of strangers, and cases that leave the relationship open. Invented and model-labelled.
# Each lists every variable as complete, since a file otherwise teaches absence only for the names that it marks.
- id: hollins
  complete: &all [victim_sex, victim_employment, victim_pregnancy, victim_vulnerability, relationship, prior_convictions, remorse, age_mitigation, physical_abuse, emotional_abuse, domestic_abuse, premeditation, sexual_motive, minimum_term]
  marked: |
    IN THE CROWN COURT AT NOTTINGHAM
    REX v GAVIN HOLLINS

    1. {Shortly before six on the morning of 3 October, Imogen Thale left her flat to run along the towpath, and there you murdered her.|victim_sex=female} {You had never set eyes on her before.|relationship=stranger} {Any woman who came along that path alone would have served your purpose.|relationship=stranger|victim_sex=female}

    2. {Imogen was 27 and a solicitor with a firm in the city, where she had qualified the year before.|victim_employment=employed} I have heard from her parents, her twin brother and her fiancé. They have asked that she be remembered for how she lived, and I shall say as little as I can about how she died. The effect has reached beyond them: many women in this city changed their daily habits because of you.

    3. {For at least a month you had been preparing to attack and kill.|premeditation=yes} {You walked the route at that hour on six occasions, noted where the lighting failed and hid a bag of equipment under the bridge.|premeditation=yes} {The material on your computer, with the scientific evidence, makes me sure that you acted for your own sexual gratification.|sexual_motive=yes}

    4. Paragraph 2 of the Schedule lists cases which will normally attract a whole life order, among them the murder of two or more persons with a substantial degree of premeditation or with sexual or sadistic conduct. Yours is not within that list. {It is within paragraph 3, because the murder was sexually motivated.|sexual_motive=yes} The starting point is 30 years.

    5. There are these further aggravating factors.
    (1) {The extent of the planning.|premeditation=yes}
    (2) {You chose a victim who was alone, in the dark and out of earshot, and so especially vulnerable.|victim_vulnerability=yes}
    (3) {In 2011 you were sentenced to six years for an attack on another woman.|prior_convictions=yes}
    (4) You destroyed her telephone and your clothing.

    6. You are 39 and worked nights in a warehouse. Nothing in the psychiatric report lessens your responsibility. You refused to leave your cell to hear the statements of her family. {That is of a piece with your complete indifference to what you have done.|remorse=no}

    7. You pleaded guilty a fortnight before trial, in the face of overwhelming evidence. But for that the term would have been 38 years.

    8. {I sentence you to life imprisonment and order that the early release provisions shall not apply until you have served 36 years.|minimum_term=36} The 247 days on remand will be deducted. It may be that you will never be thought safe to release.
- id: taxi-rank
  complete: *all
  marked: |
    Ryan Colclough and Jamie Teal, you may sit.

    {Stephen Adeyemi was a husband and the father of three girls.|victim_sex=male} {He was 43, and he earned his living as a self-employed electrician.|victim_employment=employed} On the night of 16 June he had been to a colleague's leaving drinks and was queuing for a taxi. {He was a total stranger to you both.|relationship=stranger} He saw you shouting at a young woman, who was visibly pregnant, and he asked you to leave her alone. {For that act of ordinary decency you killed him.|victim_sex=male}

    The whole incident was filmed and lasts nineteen seconds. Teal, you punched him and he fell. Colclough, you kicked him twice to the head. You both walked away. The jury convicted you, Colclough, of murder and you, Teal, of manslaughter.

    {Once he was on the ground, dazed and unable to raise his arms, he was completely defenceless.|victim_vulnerability=yes}

    His wife's statement describes the four days at his bedside and the decision to donate his organs. Three people are alive because of that decision. She has had to give up her job as a teaching assistant.

    Colclough, in your case the starting point is 15 years. The offence is aggravated by drink and cocaine, by the use of a shod foot, and by having been committed at night in a crowded public place. {It is further aggravated by your two previous convictions for violence in this same town centre.|prior_convictions=yes} You were subject to a community order.

    I accept that you did not intend to kill. {The violence was spontaneous and was over almost as soon as it began.|premeditation=no} {You were just 20, and I make some allowance for the immaturity that goes with that age.|age_mitigation=yes} {You handed yourself in the next day, and I am prepared to accept that you now bitterly regret what you did.|remorse=yes} You had been laid off from a building site and were out of work, but that explains nothing.

    Teal, I place your offence in category B of the manslaughter guideline, which has a starting point of 12 years. Allowing for your lesser part and your offer to plead, the sentence is eight years, of which you will serve two thirds.

    {Colclough, you are sentenced to life imprisonment, and the minimum term in your case is 16 years.|minimum_term=16} You have spent 181 days on remand and those will count.

    I direct that Miss Laverick, who stayed with Mr Adeyemi until help came, receive an award of £500 from the High Sheriff.
- id: stannard-burglary
  complete: *all
  marked: |
    1. {The victim in this case is Mrs Edith Carmody, who was 91.|victim_sex=female} {A pensioner who had once been a seamstress, she had lived in the same terraced house since 1958.|victim_employment=retired} {She was deaf, had severe arthritis and weighed less than seven stone.|victim_vulnerability=yes} She was fiercely independent all the same, and her great-nephew recalls being told off for offering to carry her shopping.

    2. {Lee Stannard, you did not know her and she did not know you.|relationship=stranger} You were walking the streets looking for money for heroin. {You picked her house because the handrail and key safe told you that someone old and infirm lived there.|victim_vulnerability=yes} You had brought a screwdriver for the window and a holdall for whatever you could find.

    3. She woke and came to the top of the stairs. You could have run. Instead you struck her repeatedly, and then went on searching. You left with £60 and her wedding ring, which you sold by lunchtime. A carer found her the next morning and she died in hospital eight days later.

    4. Because of the way in which she was found, her family have been tormented by a further fear. {I can tell them that there is no evidence whatever that the attack was sexual in nature.|sexual_motive=no}

    5. This was a murder in the course of a burglary and was therefore done for gain. The starting point is 30 years. {The burglary was planned but the killing was not; you had hoped that she would sleep through it.|premeditation=no} I am not sure that you intended to kill. Those are the only mitigating factors of any substance.

    6. {Against them stand her great age and frailty, which made her exceptionally vulnerable.|victim_vulnerability=yes} She was attacked at night in her own home. {You are a career burglar with 46 offences on your record, and you had been out of prison for only eleven days.|prior_convictions=yes}

    7. You blamed another man, who was arrested and held for two days. You maintained that lie before the jury. Your counsel says that you are ashamed. {If you were, you would have told the truth, and I give you no credit for remorse.|remorse=no}

    8. There will be a concurrent term of nine years for the burglary. {On the count of murder, the sentence is life imprisonment with a minimum term of 31 years.|minimum_term=31} I make the usual order as to the surcharge.
- id: drive-by
  complete: *all
  marked: |
    R v Kyle Renshall, Marcus Obuya
    Manchester Crown Court

    The offence
    {At 9.40 pm on 22 January, Yusuf Karaman, a young man of 19, was shot as he got out of a friend's car.|victim_sex=male} {He was a first-year engineering undergraduate, the first of his family to go to university.|victim_employment=student} He had nothing to do with gangs and had never been in any trouble. {Neither of you had ever met him or heard his name.|relationship=stranger} You mistook him for somebody else.

    {The shooting was a revenge attack which had been organised over three days.|premeditation=yes} {A stolen car was fitted with false plates, unregistered telephones were bought, the gun was fetched from Liverpool and petrol was left ready to burn the car afterwards.|premeditation=yes} That you killed the wrong man is no mitigation at all.

    Impact
    {His father, who drives a minicab, said that he had worked nights for twenty years so that his son would never have to.|victim_sex=male} His sister has not been able to return to school. I have taken all five statements into account.

    Starting point
    For each of you it is 30 years, since a firearm was used. I am sure that you both intended to kill. {The high degree of planning requires an uplift.|premeditation=yes} So does the danger to others in the street. {I do not add anything for vulnerability, which in my judgment does not arise on these facts.|victim_vulnerability=no}

    Renshall
    You are 31 and you fired the gun. {You have a bad record, including convictions for supplying class A drugs and possessing ammunition.|prior_convictions=yes} {Within hours of learning that an innocent person had died, you were joking about it in a recorded call, and you have shown no regret since.|remorse=no} I have read that you have two small children and that your mother is unwell. Personal matters of that kind can carry little weight.

    Obuya
    You drove. You were recruited the day before by a man whom you looked up to. {You were 19 at the time, and I accept that your youth and suggestibility call for a significant distinction between the two of you.|age_mitigation=yes} You were enrolled on a plumbing course, and your tutor has written on your behalf.

    Sentence
    Each of you is sentenced to life. {Kyle Renshall, your minimum term is 34 years.|minimum_term=34} {Marcus Obuya, yours is 27 years.|minimum_term=27} In each case 312 days will be deducted. For possessing the firearm with intent there will be concurrent sentences of 14 years and 10 years respectively.
- id: doorway
  complete: *all
  marked: |
    {Peter Lomax was 58 years old and he slept in the doorway of what used to be a department store.|victim_sex=male} {He had been a chef in the merchant navy, but he had been jobless and homeless since his marriage ended.|victim_employment=unemployed} The volunteers who brought him soup knew him as a courteous man who did the crossword. His daughter had traced him only that spring, and they had met twice. She has told me, in a statement of great restraint, that she thought there would be time.

    {Connor Whybrow, he was nobody to you: just someone you happened to pass on your way home.|relationship=stranger} You had been thrown out of a nightclub and were looking for somebody on whom to take it out. {He was asleep, zipped into a sleeping bag, and could neither fight back nor get away.|victim_vulnerability=yes} You attacked him, left, and came back four minutes later to do it again.

    You have pleaded guilty to his murder. I have to decide how long you must stay in prison before your release can even be considered.

    Both counsel agree on a starting point of 15 years. The Crown submits that your return to the doorway shows premeditation. It shows persistence, and I treat it as aggravating for that reason. {But a few minutes of drunken brooding is not what the Schedule means by significant planning or premeditation, and I find none.|premeditation=no} {The principal aggravating factor is that people who sleep rough are among the most exposed in our society, and that you set upon one of them as he slept.|victim_vulnerability=yes}

    You are 23. You had a steady job at a tyre depot and a supportive family, who are bewildered. {Your only previous conviction is for criminal damage and I do not hold it against you.|prior_convictions=yes} {You are still a young man, not yet fully mature, and I take that into account to a limited extent.|age_mitigation=yes} {When you were shown the footage in interview you broke down and asked the officers to tell his family that you were sorry.|remorse=yes} {The prison chaplain confirms that your shame has been constant since, and I accept that it is genuine.|remorse=yes}

    Had you been convicted by a jury I would have fixed 18 years. You are entitled to the full reduction of one sixth.

    Stand up, please. {For murder, I sentence you to imprisonment for life and set a minimum term of fifteen years.|minimum_term=15} The 133 days that you have been in custody will be taken from that. Should you be released, you can be brought back to prison at any time for as long as you live.
- id: whole-life
  complete: *all
  marked: |
    THE QUEEN -v- ROYSTON GALE

    1. {Royston Gale, you have been convicted of the murder of Marta Ilves, a woman of 36.|victim_sex=female} It is the second time that you have stood in a dock to be sentenced for this crime. {In 1994 you were convicted of murdering a woman in Hull, and you were released on life licence in 2017.|prior_convictions=yes}

    2. {Ms Ilves had lost her job at a packing plant some months before and was looking for work.|victim_employment=unemployed} She answered an advertisement for a housekeeper. {There was no such post: you had placed the advertisement, under a false name, as a way of bringing a victim to an empty house.|premeditation=yes} {Until she knocked on the door the two of you had never met.|relationship=stranger} {She was short of money, spoke little English and had nobody in this country who would quickly miss her, and you selected her from the applicants for those very reasons.|victim_vulnerability=yes}

    3. {As in 1994, your motive was sexual.|sexual_motive=yes} The jury have had to hear the evidence, and I see no purpose in repeating it.

    4. {Contrary to what was reported in some newspapers at the time of your arrest, she was not expecting a child.|victim_pregnancy=no} She leaves a son of twelve, who lives with his grandmother in Tartu. He has drawn a picture for the court, and I have looked at it for a long time.

    5. Your first wife gave evidence that you beat and terrorised her in the 1980s. You are not being sentenced for that. Questions have been raised about your supervision on licence, and they are for others to answer.

    6. Where an offender has been convicted of murder before, the starting point is normally a whole life order. I must still ask whether a very long finite term, such as the 40 years for which your counsel contends, would be sufficient punishment. If I were in doubt I would impose such a term.

    7. I am in no doubt. {This was a predatory killing, thought out over many weeks and carried out to satisfy your sexual urges.|premeditation=yes|sexual_motive=yes} {You are 66, but your age cannot assist you.|age_mitigation=no} {You are without pity or remorse.|remorse=no}

    8. The sentence is life imprisonment. I set no minimum term. You will stay in prison until you die. Take him down.
- id: county-lines
  complete: *all
  marked: |
    Tyrone Bassett, the jury convicted you yesterday and there is no need for a report.

    {The dead man, Liam Corrigan, was 28.|victim_sex=male} {He had no job, and he paid for his own habit by selling small amounts of crack cocaine.|victim_employment=unemployed} He had previous convictions for theft and for possessing a knife, and the jury were told about them because you said that he attacked you first. {He was also a much loved son, and his mother had never given up on him.|victim_sex=male} His girlfriend was five months pregnant when he died; their daughter was born during the trial. He was unarmed that night.

    There was a dispute about £300. Who owed it to whom has never become clear. At ten past one in the morning on 7 September you went to the stairwell of Avon House, where he was standing with two others. There were words. You produced a knife with a blade some eight inches long and stabbed him in the thigh. He managed to get as far as the car park.

    You took a train to Bristol, cut your hair and got rid of your telephone. You were arrested twelve days later. You answered no questions in interview, as was your right.

    I have to apply Schedule 21 to the Sentencing Code. Among the aggravating matters it mentions are a significant degree of planning, a victim who is particularly vulnerable, suffering inflicted before death and concealment of a body. Among the mitigating matters are an intention to cause serious harm only, lack of premeditation, provocation and the offender's age. Not all of them arise here.

    You took the knife there to have it available as a weapon, and so I begin at 25 years. I increase that because the offence arose out of drug dealing and because you disposed of evidence. {You are lightly convicted, with nothing for violence, and your record does not make matters worse.|prior_convictions=yes} I reduce it because the position of the wound suggests that you meant to injure and not to kill.

    You are 33. I have read the letters from your aunt and from the boxing club where you used to coach. You have used your time on remand to obtain qualifications in English and maths, which is to your credit.

    There is a concurrent sentence of two years for having the knife. For murder the sentence is fixed by law and is life imprisonment. {The term you must serve before you can be considered for parole is 24 years.|minimum_term=24} I am told that you have been in custody for 209 days, and they will be deducted.
- id: lodger
  complete: *all
  marked: |
    Crown Court at Lewes
    R v Dominic Aylward

    1. {You are before the court for the murder of Chloe Renn, who was 22 years old when you took her life.|victim_sex=female} {She was reading for a master's degree in marine biology.|victim_employment=student} {For five months you and she had rented rooms in the same shared house, and you were on friendly terms.|relationship=acquaintance}

    2. You wanted more than friendship. She made it plain that she did not. {I have looked with care at your messages to her, and while they are persistent I do not find them to be threatening or controlling.|emotional_abuse=no} {You had not been violent towards her on any previous occasion.|physical_abuse=no}

    3. On the weekend of 13 May the other tenants were away. Chloe came home from a birthday party and went to bed. {She had been drinking, and was asleep in her own room when you went in; she had no chance to protect herself.|victim_vulnerability=yes} {You went in with a sexual purpose, and you killed her when she woke and resisted.|sexual_motive=yes}

    4. In interview you claimed that she had told you she was pregnant by you and that this led to a quarrel. {She was not pregnant.|victim_pregnancy=no} There had been no intimacy of any kind between you. You have since withdrawn that story, but her parents had to live with it for seven months.

    5. {Her mother describes a daughter who had wanted to study the sea since she was four.|victim_sex=female} The university has awarded her degree posthumously.

    6. {It is conceded that the sexual element places the case in the 30 year category.|sexual_motive=yes} The prosecution say that you had a copy of her key cut in readiness. The locksmith could not identify you. {Premeditation has not been proved to the criminal standard.|premeditation=no}

    7. I take into account the following in your favour:
    • {your age, 21 at the date of the offence;|age_mitigation=yes}
    • {your previous good character;|prior_convictions=no}
    • your autism, which does not reduce your culpability but will make you vulnerable in prison;
    • {some remorse, belated though it is.|remorse=yes}

    8. The aggravating and mitigating factors balance each other. For your plea, entered a month before the trial date, I allow two years.

    9. {The sentence is life imprisonment, and you will serve a minimum term of 28 years less 270 days.|minimum_term=28}
