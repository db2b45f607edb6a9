# Crown Court remarks on murders of partners and former partners. Invented and model-labelled.
- id: tarbuck
  marked: |
    IN THE CROWN COURT AT LEEDS
    R v DEAN TARBUCK
    SENTENCING REMARKS

    1. {Dean Tarbuck, the jury has found you guilty of murdering your wife, Lorraine Tarbuck, at the house you shared in Ossett.|victim_sex=female|relationship=partner} The law allows one sentence only, which is life imprisonment. What remains for me is to fix the minimum term.

    2. {Lorraine was 44, the mother of two boys and the eldest of three sisters.|victim_sex=female} {For sixteen years she had been the receptionist at a doctors' surgery, where patients asked for her by name.|victim_employment=employed} Her sister read a statement this morning with great dignity. She said that she still picks up the telephone on Sunday evenings before she remembers.

    3. {You had been married for nineteen years.|relationship=partner} You drove a delivery lorry, and your workmates thought you good company. {Behind your own front door you were a bully, and the marriage was marked by years of domestic abuse.|domestic_abuse=yes} {You held her bank card, checked the mileage on her car and decided which of her friends she might see.|emotional_abuse=yes|domestic_abuse=yes} {You told her, in front of the boys, that she was stupid and that nobody else would have her.|emotional_abuse=yes|domestic_abuse=yes} {In 2016 you broke her wrist, and she told the hospital that she had slipped on ice.|physical_abuse=yes|domestic_abuse=yes} {Colleagues saw bruises on at least four later occasions, and I am sure that you caused them.|physical_abuse=yes|domestic_abuse=yes}

    4. On 9 March you came home from the club shortly after eleven and found a letter from a housing association. The neighbours heard shouting for about ten minutes. You strangled her in the hallway. It was nearly an hour before you rang for an ambulance, and you used the time to wash and to burn the letter.

    5. The starting point under Schedule 21 is 15 years.

    6. The following matters aggravate the offence.
    (a) {It was the culmination of a long course of violent and controlling behaviour towards her.|physical_abuse=yes|emotional_abuse=yes|domestic_abuse=yes}
    (b) It took place in her home while her sons were upstairs.
    (c) You were drunk.
    (d) {You have two convictions for battery and one for affray.|prior_convictions=yes}

    7. There is little to put on the other side. {I accept that you did not come home that night meaning to kill her, and that the attack was not premeditated.|premeditation=no} Mr Oyelaran tells me that you are sorry. {I watched you give evidence over three days and saw no trace of remorse.|remorse=no} {Your tears were for yourself.|remorse=no}

    8. Stand up, please. {I sentence you to imprisonment for life, with a minimum term of 21 years.|minimum_term=21} The 204 days you have spent on remand will count towards it. The statutory surcharge applies.
- id: wrenshaw
  marked: |
    Callum Wrenshaw, you may stay seated until I tell you otherwise.

    {On 14 November last year you murdered Priya Dhanoa, a young woman of 20.|victim_sex=female} {She was in the second year of a pharmacy degree.|victim_employment=student} Her tutor remembers someone who stayed behind to explain things to others. {Her parents have lost their only daughter.|victim_sex=female} Her father says that he cannot bring himself to clear her desk. Nothing I do today is a measure of what her life was worth.

    The two of you met at a party and went out together for about a year. {She ended the relationship in August, kindly but firmly, and you would not accept that it was over.|relationship=former_partner} {In the next eleven weeks you sent her more than nine hundred messages, by turns pleading and menacing.|emotional_abuse=yes|domestic_abuse=yes} {You hid a tracking device in the lining of her bag and let her know that you could always find her.|emotional_abuse=yes|domestic_abuse=yes} {It is not suggested that you had ever struck her before the day she died.|physical_abuse=no}

    You convinced yourself that she was expecting another man's child. {She was not pregnant, as the post-mortem examination confirmed.|victim_pregnancy=no} The test you had seen in a photograph belonged to her flatmate, who was then ten weeks pregnant and who gave evidence at your trial.

    {On 6 November you began searching online for the sentence for murder and for the position of cameras near her hall.|premeditation=yes} {Four days later you bought a knife, gloves and a dark coat for the purpose, paying in cash.|premeditation=yes} {On the evening itself you left your telephone at home so that it would give you an alibi, and waited two hours by the footbridge for her to come.|premeditation=yes} She died there despite the efforts of two passers-by, whom I commend.

    Because you took a knife to the scene, I must start at 25 years. {This was a carefully planned killing, and that is a serious aggravating feature.|premeditation=yes} {So is the campaign of stalking and intimidation to which you subjected your former girlfriend.|emotional_abuse=yes|domestic_abuse=yes|relationship=former_partner} Those matters would take the term to 29 years.

    {You were 21, and the psychologist considers you markedly immature even for that age; I make a reduction on that account.|age_mitigation=yes} {You have never been in trouble with the police.|prior_convictions=no} That counts for rather little in a case of this gravity. You have no credit for a plea.

    Stand up. The sentence is life imprisonment. {You will serve twenty-seven years, less 231 days spent on remand, before the Parole Board may consider your case.|minimum_term=27} If you are ever released you will be on licence until you die. Take him down.
- id: maddern
  marked: |
    THE KING v JORDAN MADDERN

    Introduction
    1. {You pleaded guilty on the first day of your trial to the murder of Kayleigh Stroud, who was your partner of three years.|relationship=partner} {She was a woman of 26.|victim_sex=female} {She was twenty-two weeks pregnant with your child.|victim_pregnancy=yes} {The baby, a boy whom she had already named, died with her.|victim_pregnancy=yes}

    The facts
    2. Kayleigh had not had an easy life. She had been in care, and as a teenager she collected some convictions for shoplifting, which she had put well behind her. {She had been out of work since the bakery closed and depended on you for money.|victim_employment=unemployed} {She had epilepsy and a mild learning disability, and she had no family within a hundred miles, all of which left her very much at your mercy.|victim_vulnerability=yes}

    3. {The police were called to the flat five times in two years because of your violence to her.|physical_abuse=yes|domestic_abuse=yes} Each time she withdrew her statement. That is common, and it is no criticism of her. {At a routine antenatal appointment in May she told her midwife that you had pushed her down the stairs.|victim_pregnancy=yes|physical_abuse=yes|domestic_abuse=yes} {You had taken away her door key and warned her that you would have her put in a home if she spoke to anyone.|emotional_abuse=yes|domestic_abuse=yes}

    4. On 2 June you had been taking cocaine since the afternoon. An argument began about twenty pounds. You attacked her with your fists and feet, and she suffered a head injury from which she died the next morning. You told the paramedics that she had had a fit.

    The minimum term
    5. The prosecution do not contend for a starting point higher than 15 years and I agree.

    6. Aggravating factors:
    i) {her particular vulnerability, by reason of her disabilities and her pregnancy;|victim_vulnerability=yes|victim_pregnancy=yes}
    ii) {the loss of her unborn child;|victim_pregnancy=yes}
    iii) {your repeated earlier assaults on her;|physical_abuse=yes|domestic_abuse=yes}
    iv) {your record, which runs to 14 convictions for 23 offences and includes wounding;|prior_convictions=yes}
    v) the lies told to those who were trying to save her.

    7. Mitigating factors:
    i) I cannot be sure that you intended to kill, as opposed to causing really serious harm;
    ii) {the absence of premeditation.|premeditation=no}

    8. {You are 29, and I reject the submission that your age or any want of maturity reduces your responsibility.|age_mitigation=no} I have read that you grew up watching your own father beat your mother. You of all people knew what it does.

    9. After a trial the term would have been 24 years. Your plea came very late and earns a reduction of one year. {The minimum term attached to your life sentence is therefore 23 years.|minimum_term=23} From that there will be deducted 188 days, leaving 22 years and 177 days.
- id: ashdowne
  marked: |
    Regina v Maureen Ashdowne
    Remarks on sentence

    {The defendant has been convicted of the murder of her husband, Gerald Ashdowne.|victim_sex=male|relationship=partner} {Mr Ashdowne was 74 when he died.|victim_sex=male} {He had given up his practice as a surveyor nine years earlier and was living on his pension, with his bees and the parish magazine to occupy him.|victim_employment=retired} His daughters from his first marriage have described a gentle, methodical man, and the particular distress of having comforted the defendant at his funeral.

    The defendant, who is 58, was a bookkeeper at a garden centre. By 2018 she had lost some £140,000 through online gambling and had mortgaged the house by forging his signature. The lender was about to write to him.

    {In January she increased the insurance on his life.|premeditation=yes} {Over the following six weeks she hoarded his medication, read about the doses that would pass unnoticed, and told neighbours untruthfully that his heart was failing so that his death would cause no surprise.|premeditation=yes} On 3 March she put the tablets in his supper. {Since his stroke he had been unable to cook or manage his own medicines, and he was wholly dependent on the person who poisoned him.|victim_vulnerability=yes} The death would have been recorded as natural but for the care of a locum doctor.

    At trial she claimed that he had been a tyrant and that the household was a violent one. The jury rejected that and so do I. {There was no domestic abuse in this marriage, on either side.|domestic_abuse=no} {Nor is there any evidence that she had ever hurt him before, or that she had bullied or dominated him.|physical_abuse=no|emotional_abuse=no} To all appearances they were content.

    I am sure that this was a murder done for gain, so that the starting point is 30 years. {It was cold, calculated and weeks in the preparation.|premeditation=yes} I take care not to count twice what is inherent in that starting point. {The abuse of trust and the victim's infirmity add to its seriousness.|victim_vulnerability=yes}

    {She is of previous good character.|prior_convictions=no} Counsel points out that she may well die in prison. {That is the consequence of committing such a crime in later middle age, and I make no allowance for her years.|age_mitigation=no} {She has not at any stage expressed a word of regret, and she continues to blacken his name.|remorse=no}

    For the fraud there will be a concurrent sentence of four years. {For the murder the sentence is life imprisonment and the period I specify is 31 years.|minimum_term=31} Time on remand, which is agreed at 340 days, is to be deducted.
- id: pellow
  marked: |
    1. Arthur Pellow, you are 83 years old. If you cannot hear me, raise your hand and I will stop.

    2. {You have admitted murdering Joan, your wife of fifty-six years.|victim_sex=female|relationship=partner} {She was 81, a retired infant school teacher.|victim_employment=retired} {Your son and daughter speak of a mother who was the centre of every family occasion.|victim_sex=female} They have lost her and now, in a sense, they lose you. They ask me to be merciful.

    3. {Joan had advanced dementia and by last winter could neither stand nor call for help.|victim_vulnerability=yes} You had looked after her for six years and had refused almost every offer of assistance. You were yourself frail, sleeping very little and, in the opinion of your doctor, a vulnerable adult. Two psychiatrists agree that you were depressed, though not to a degree which affords a defence.

    4. {Everyone who knew you says that this was a loving marriage, without any history of abuse.|domestic_abuse=no} {You had never raised a hand to her.|physical_abuse=no} A care worker wondered whether your insistence on doing everything yourself was a means of control. {Having heard the evidence I am satisfied that there was nothing coercive or controlling in it.|emotional_abuse=no}

    5. At about four in the morning on 17 January she woke in distress for the third time. Your patience gave way and you smothered her. {It happened on the spur of the moment; you had given no thought to it beforehand.|premeditation=no} You do not claim that she had asked to die, or that you believed it an act of mercy. You telephoned the police at once and told them exactly what you had done.

    6. Parliament has provided that aggravating factors may include significant planning, the vulnerability of a victim through age or disability, and abuse of a position of trust. It has also provided that the age of an offender may mitigate. The list is not exhaustive and the exercise is not arithmetic.

    7. I begin at 15 years. {Joan was as defenceless as a person can be, and I must reflect that.|victim_vulnerability=yes} Against it I set your exhaustion and your illness. {You have reached your eighties without a conviction or a caution.|prior_convictions=no} {Your remorse was immediate and is, I have no doubt, profound.|remorse=yes} {I also give real weight to your advanced age, which will make each year in prison much harder to bear.|age_mitigation=yes} I would have arrived at 11 years before allowing for your plea, which you entered at the earliest moment.

    8. I am required to pass a life sentence and I do so. {The least time that you must spend in custody is nine years.|minimum_term=9} The 96 days already served will be taken off. I direct that the medical reports go with you to the prison.
- id: halewood
  marked: |
    CENTRAL CRIMINAL COURT
    R -v- Simon Halewood and Craig Bunce

    1. {Adaeze Morland was 33 years old when she was killed on the doorstep of her mother's house.|victim_sex=female} {She was a staff nurse on a children's ward and had just come off a night shift.|victim_employment=employed} {She and her new partner were expecting a baby in the spring.|victim_pregnancy=yes} Simon Halewood, you have been convicted of her murder. Craig Bunce, you have been convicted of assisting an offender.

    2. {Halewood, she was your ex-wife.|relationship=former_partner|victim_sex=female} {She had left you two years before, and the divorce was made final that July.|relationship=former_partner} {She left because you had twice put your hands round her throat.|physical_abuse=yes|domestic_abuse=yes} {In her statement to the family court she described a life in which she had to photograph her surroundings to prove where she was, and was punished with days of silence if she was slow.|emotional_abuse=yes|domestic_abuse=yes} I am sure that account was true. {You were convicted in 2020 of breaching the non-molestation order, and again in 2021.|prior_convictions=yes}

    3. {In October you learned from a scan picture on social media that she was carrying a child.|victim_pregnancy=yes} {From that day you had resolved that she should die.|premeditation=yes} {You hired a car she would not recognise and made three journeys to learn the times of her shifts.|premeditation=yes} On 28 October you drove there a fourth time with a hammer. I shall not go over what the doorbell camera recorded; her family have had to see it once already.

    4. Bunce, you knew nothing of this beforehand. That afternoon, knowing what your friend had done, you took the car to be cleaned. You work as a valeter and your own girlfriend is due to give birth next month. You will go to prison for three years, of which you will serve half.

    5. I have considered the statements of her mother, her partner and her ward manager. Her mother has had to move house. She writes that she had already started knitting.

    6. The weapon was brought to the scene and the starting point is one of 25 years. The aggravating features are these: {first, a substantial degree of planning and premeditation;|premeditation=yes} {second, that you knew her to be four months pregnant;|victim_pregnancy=yes} {third, the background of domestic violence;|domestic_abuse=yes} and fourth, your contempt for the orders of the court.

    7. I can find no mitigation. {You told the probation officer that she brought it on herself.|remorse=no} {At 41 you can claim nothing for youth.|age_mitigation=no}

    8. {Simon Halewood, you will go to prison for life and will not be eligible to apply for parole until you have served 32 years.|minimum_term=32} That figure will be reduced by the 275 days for which you have been held.
- id: garrity
  marked: |
    {Stacey Garrity, you are to be sentenced for the murder of your boyfriend, Neil Fothergill.|victim_sex=male|relationship=partner} {He was a quiet man of 47.|victim_sex=male} {He had once been a roofer but had not had a job for six years, and he lived on benefits.|victim_employment=unemployed} {The two of you had been a couple, living in his flat, since meeting at a recovery group.|relationship=partner}

    Men can be victims too, and they are often slow to say so. {Neil was the victim of sustained domestic abuse at your hands.|domestic_abuse=yes} {You had scalded him, bitten him and on one occasion knocked out a tooth with an ashtray.|physical_abuse=yes|domestic_abuse=yes} {You mocked him in the street, made him sleep on the landing and threatened to tell the police that he was the violent one if he ever tried to leave.|emotional_abuse=yes|domestic_abuse=yes} He had an old conviction for a public order offence and he believed that they would take your word.

    On the night of 21 August you had both been drinking cider for many hours. {He was four times over the driving limit, weighed barely eight stone and was in no state to protect himself.|victim_vulnerability=yes} He changed the television channel. {In a flash of temper you picked up the knife that happened to be lying on a plate and struck him once.|premeditation=no} You then ran to a neighbour, who was seven months pregnant and who nevertheless knelt and gave him first aid until the ambulance came.

    You said at trial that you acted in self-defence. The jury were sure that you did not.

    His brother's statement tells me that the family had kept a room ready for him for two years. They blame themselves for not fetching him. They should not.

    The knife was not taken to the scene, so the starting point is fifteen years. It is increased by the use of a weapon and by your intoxication. {It is increased further because this was far from the first time that you had injured him.|physical_abuse=yes|domestic_abuse=yes} {Your antecedents show nine previous court appearances, mostly for dishonesty, but two for assaulting police officers.|prior_convictions=yes}

    In your favour, I proceed on the basis that you did not intend his death. {There was no planning of any sort.|premeditation=no} You have a personality disorder, and you were yourself badly ill-treated by an earlier partner; the psychiatrist calls you a damaged and vulnerable woman. {Although you contested the charge, I accept that you are truly sorry that he is dead and that you caused it.|remorse=yes}

    The sentence is one of life imprisonment. {Balancing these matters as best I can, I fix the minimum term at 17 years, less 172 days.|minimum_term=17} That is not the date on which you will be released. It is the first date on which anyone may think about releasing you.
- id: sayle
  marked: |
    R v Martin Sayle
    Crown Court at Winchester

    [1] {On 5 April Martin Sayle killed Helen Rudgard, with whom he had lived until the previous Christmas.|victim_sex=female|relationship=former_partner} He pleaded guilty to murder at the plea and trial preparation hearing. I have since heard two days of evidence to resolve four disputed matters. I make findings against him only where I am sure.

    [2] {Ms Rudgard was 38.|victim_sex=female} {She ran her own picture-framing business and employed two people.|victim_employment=employed} {She and the defendant had separated by agreement and were selling their house.|relationship=former_partner} They met there that Saturday to divide the furniture. She told him that she intended to move abroad with someone else. He struck her with a lamp and then strangled her.

    [3] The first issue is motive. The Crown relies on the disturbance of her clothing and invites me to take a starting point of 30 years. The paramedics may well have been responsible for that, and the scientific findings are neutral. {I cannot be sure that there was any sexual element to this killing.|sexual_motive=no}

    [4] The second is whether she was pregnant, as a friend had understood her to hint. {The pathologist found no sign of pregnancy, and I put that suggestion aside.|victim_pregnancy=no}

    [5] The third is the history. The Crown says that he was possessive and domineering. I have read four years of messages. They show two people growing apart, sometimes irritably. {They do not establish a pattern of coercion or control.|emotional_abuse=no} {No witness ever saw him use force on her, and she never complained of any.|physical_abuse=no} {I therefore do not sentence on the footing that this was an abusive relationship.|domestic_abuse=no}

    [6] The fourth is planning. He brought tape and plastic sheeting, but he had come to pack. {The evidence falls well short of proving that he went to the house with violence in mind.|premeditation=no}

    [7] The starting point is accordingly 15 years. {She was a fit and capable adult, and I do not regard her as particularly vulnerable within the meaning of the Schedule.|victim_vulnerability=no} But strangulation is a serious aggravating factor, and he left her there for two days while her parents searched for her. Their statements describe those days in terms I shall not forget.

    [8] {He is 45 and has no convictions.|prior_convictions=no} He has been a respected laboratory technician. {His letter to her parents makes no excuses, and I regard the contrition it expresses as real.|remorse=yes}

    [9] The term after trial would have been 18 years. He would have had a sixth off for his plea, but loses a little of it through the timing. {He will be imprisoned for life, and I set the minimum term at 16 years.|minimum_term=16} He has served 219 days, which will count.
- id: voss
  marked: |
    {Adrian Voss, the man you murdered was Tomasz Wielgus, and he was 31 years old.|victim_sex=male} {He had been your partner for five years, but by the time of his death you had been apart for eight months.|relationship=former_partner} {He drove a bus on the number 14 route, and sent part of his wages home each month to his mother.|victim_employment=employed} She has followed this trial through an interpreter. {She says that her son came to this country because he thought he would be safe here.|victim_sex=male}

    {While you were together you read his messages, chose his clothes and cut him off, one by one, from his friends.|emotional_abuse=yes|domestic_abuse=yes} {After he moved out you threatened to send private photographs to his family unless he came back.|emotional_abuse=yes|domestic_abuse=yes} The prosecution also allege that you gave him a black eye in 2019. {The evidence about that is second-hand and inconsistent, and I am not sure that you had been physically violent to him before.|physical_abuse=no}

    On 12 February you asked him to come round and collect his passport. {That was a lure.|premeditation=yes} {You had already crushed sleeping tablets into a bottle of his favourite drink, and had booked a van for the following morning in which to move his body.|premeditation=yes} {Once the drug had taken effect he was unconscious and entirely helpless.|victim_vulnerability=yes} {I am sure, on the evidence of your own searches and notes, that the murder involved sexual conduct and that you were driven in part by sexual desire.|sexual_motive=yes} It is unnecessary to say more in public.

    For nine days you sent messages from his telephone to make it appear that he was alive. He was found in woodland by a retired couple walking their dog.

    I consider the seriousness of this offence to be particularly high, which means a starting point of 30 years. I have been asked to consider a whole life order. That is a sentence of last resort and this case does not require it. {The planning was meticulous.|premeditation=yes} The concealment was cruel.

    {You have one conviction, for drink driving, many years ago, which I ignore.|prior_convictions=yes} I have read references from the bank where you worked. Your counsel realistically accepts that they can make little difference. {You have shown no insight and not the slightest sorrow for what you did.|remorse=no}

    On count 2, preventing a lawful burial, the sentence is five years, concurrent. On count 1 it is imprisonment for life. {The minimum term will be one of thirty-three years.|minimum_term=33} The days spent in custody, which I am told are 301, will be deducted, and any error in that figure can be corrected without a further hearing.

    I commend Detective Sergeant Amin and the family liaison officer for their work.
