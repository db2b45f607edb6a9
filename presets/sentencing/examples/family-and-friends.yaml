# Crown Court remarks on murders of relatives, friends, neighbours and colleagues. Invented and model-labelled.
- id: cattermole
  marked: |
    1. {Philip Cattermole, on 30 September you murdered your mother, Doreen.|victim_sex=female|relationship=family} {She was a widow of 86.|victim_sex=female} {She had worked in the post office until she drew her pension, and in her long retirement she ran the lunch club at her chapel.|victim_employment=retired}

    2. You are 57. You lost your job as a storeman in 2015, have been unemployed since, and moved back into her bungalow. You called yourself her carer and claimed an allowance as such. {In truth you mistreated her in her own home for years.|domestic_abuse=yes} {You unplugged her telephone, turned her visitors away and told her that she would be left to rot in an institution if she complained.|emotional_abuse=yes|domestic_abuse=yes} {The pathologist found healing fractures of three different ages, and I am sure that each was the result of an earlier assault by you.|physical_abuse=yes|domestic_abuse=yes}

    3. {She was under five feet tall, nearly blind, and could not cross a room without her frame.|victim_vulnerability=yes} On the day in question she refused to sign a cheque. You beat her and left her on the floor until the next morning, when you reported a fall. The medical evidence is that she would probably have lived if help had been called.

    4. Your sister has made a victim personal statement. She describes standing on the step with a birthday cake and being told through the letterbox that her mother did not want to see her. She now knows that this was a lie.

    5. It is agreed that paragraph 5 of Schedule 21 applies and gives a starting point of 15 years.

    6. I find these aggravating factors:
    - {Your victim was extremely vulnerable because of her age and frailty.|victim_vulnerability=yes}
    - {You were her son, and you grossly abused her trust.|relationship=family}
    - {The killing followed a prolonged period of cruelty, both physical and psychological.|physical_abuse=yes|emotional_abuse=yes|domestic_abuse=yes}
    - She suffered for many hours.

    7. {As to mitigation, I accept that this was an outburst of rage rather than something you had thought out.|premeditation=no} {You have not previously been convicted of any offence, but in view of what went undetected I can give that almost no weight.|prior_convictions=no} {The author of the pre-sentence report could find no remorse in you, and neither can I.|remorse=no}

    8. {The sentence of the court is life imprisonment with a minimum term of 22 years, less the 260 days you have been in custody.|minimum_term=22} You will be an old man before your release can be considered. You may go down.
- id: prosser
  marked: |
    IN THE CROWN COURT AT CARDIFF

    Gethin Prosser, you are 19 and were 18 in July of last year. {It was then that you killed your older brother, Rhodri.|victim_sex=male|relationship=family} {He was 22, and home for the summer from the agricultural college where he was studying.|victim_employment=student}

    There can be few harder positions than that of your parents. {They have buried one son and have sat each day behind the other.|victim_sex=male|relationship=family} Their joint statement asks nothing of me except that I should know what Rhodri was like: funny, untidy, good with animals.

    {Yours was an ordinary, affectionate household, and there is no suggestion of any abuse within it.|domestic_abuse=no} {You and he bickered, but you had never come to blows.|physical_abuse=no} On the night of the village show you had both had far too much to drink. He took your car keys to stop you driving. You followed him across the yard, shouting. {You snatched up a fencing bar from beside the gate and swung it, and no more than a few seconds passed between the thought and the act.|premeditation=no} You hit him twice. The jury were sure that when you did so you meant to cause him really serious injury. I am satisfied that you meant no more than that.

    The prosecution suggest that he was vulnerable because his back was turned. {He was a strong young man, bigger than you, and I decline to treat him as a vulnerable victim.|victim_vulnerability=no} I do take into account that you used a weapon and that you were drunk.

    The starting point for an adult is 15 years. Had you been five months younger it would have been lower. {Turning eighteen does not confer maturity overnight, and your youth is the most powerful point in your favour.|age_mitigation=yes} {The reports describe an impulsive boy who is young for his years, and I reduce the term substantially for that reason.|age_mitigation=yes} {You have a clean record.|prior_convictions=no} You were an apprentice mechanic, and your employer speaks well of you. {The recording of the 999 call, in which you beg him to wake up and say again and again that you are sorry, leaves me in no doubt of your remorse.|remorse=yes} You had offered to plead guilty to manslaughter.

    Because you are under 21 the sentence is expressed as custody for life. {The shortest term that I can properly set is 12 years, and that is the minimum term in your case.|minimum_term=12} The 243 days on remand come off it. After that it will be for the Parole Board to say whether you can safely be let out.
- id: denholm-child
  marked: |
    R v Carl Denholm and Tina Marsh

    An order is in force which prohibits the identification of the surviving children.

    1. {Maisie Denholm was a little girl of seven.|victim_sex=female} {She was in Year 2 at primary school, where she had just been made a library monitor.|victim_employment=student} {Carl Denholm, you are her father and you have been convicted of her murder.|relationship=family|victim_sex=female} Tina Marsh, you have been convicted of allowing her death.

    2. Maisie came to live with you in the January. Her teacher noticed that she grew quiet and that she wore long sleeves in warm weather. {Over the next five months you, Denholm, hit her on many occasions in the name of discipline.|physical_abuse=yes|domestic_abuse=yes} {You called her names, made her stand facing the wall while the others ate, and told her that her mother had not wanted her.|emotional_abuse=yes|domestic_abuse=yes} {She lived in fear in the place where she should have been safest.|domestic_abuse=yes}

    3. On 11 June she spilled a drink. You lost your temper and inflicted the head injury from which she died two days later. {I do not find that the fatal assault was planned.|premeditation=no} Nor am I sure that you intended her to die.

    4. The murder of a child attracts a whole life starting point if it involves abduction, sadistic motivation or substantial planning. The Crown does not put the case in that way. I take 15 years as the starting point, but it must rise very considerably.

    5. {A child of that age is utterly dependent and has no means of escape or defence.|victim_vulnerability=yes} You were in the highest position of trust. {This was the last of many beatings.|physical_abuse=yes|domestic_abuse=yes} You delayed calling for help and tried to blame another child. {You have previous convictions for robbery and for assault occasioning actual bodily harm.|prior_convictions=yes}

    6. Miss Achterberg relies on the fact that you were only 26. {You were a grown man with three children, and your age affords you no mitigation.|age_mitigation=no} {Even now you think of yourself as the injured party, and remorse is entirely absent.|remorse=no}

    7. Marsh, you were pregnant at the time and I accept that you were frightened of him. You are assessed as a vulnerable woman. But you had a telephone, a car and a sister who asked you directly whether anything was wrong. The sentence in your case is seven years' imprisonment.

    8. Denholm, the sentence is life imprisonment. {You must serve at least 24 years.|minimum_term=24} Each of you will have credit for 355 days on remand. I excuse the jurors from further service for life, should they wish it.
- id: kettlewell
  marked: |
    {Wayne Kettlewell, you have been found guilty of murdering Barry Unsworth, a man who thought that you were his friend.|victim_sex=male|relationship=acquaintance}

    {Mr Unsworth was 52.|victim_sex=male} {He was unemployed and had been for most of his adult life.|victim_employment=unemployed} He had a long criminal record of a petty kind, and had been to prison more than once. None of that makes his life worth any less. His niece tells me that he never forgot a birthday and that he fed every stray cat on the estate. {He was an alcoholic with brain damage from an old accident, easily led and easily exploited.|victim_vulnerability=yes}

    {You lived two floors above him and had been drinking with him most days for about three years.|relationship=acquaintance} Gradually you took over his flat. {You marched him to the cash machine on the day his benefit was paid, and you filmed him being made to beg for his own cigarettes, for the amusement of others.|emotional_abuse=yes} {Twice that autumn you punched him hard enough to send him to hospital.|physical_abuse=yes} {He was terrified of you because of what you had threatened to do if he told his support worker.|emotional_abuse=yes}

    On 4 December you discovered that he had changed his PIN. The assault which followed lasted, on and off, for most of the evening. Afterwards you went out for a takeaway, and the next day you tried the card again.

    I have considered whether this was a murder for gain. On balance I think that it was done in anger at being defied, and I adopt the 15 year starting point rather than 30. The financial background is nonetheless an aggravating feature. {So is the fact that you picked on him precisely because he could not stand up for himself.|victim_vulnerability=yes} So is the length of the attack. {You have been before the courts on 31 occasions, and you were on licence from a sentence for wounding.|prior_convictions=yes}

    Mr Delacourt has said everything that could be said. You had a wretched childhood and you too are dependent on alcohol. {I will assume in your favour that you had not formed any plan to attack him before that evening.|premeditation=no} I have been handed a letter, written yesterday. {It is mostly about your own predicament, and I do not accept it as a sincere apology.|remorse=no}

    {I pass a sentence of life imprisonment and direct that you serve a minimum of 23 years.|minimum_term=23} Because you were recalled on your earlier sentence, none of your time in custody counts towards it.
- id: ferriby
  marked: |
    THE QUEEN v OWEN FERRIBY

    1. {Owen Ferriby, you murdered Natalie Quill on the night of your firm's Christmas party.|victim_sex=female} {She was 29 and worked as a payroll administrator.|victim_employment=employed} {You were colleagues who had sat in the same office for two years, and nothing more than that.|relationship=acquaintance} Your evidence that there was a secret affair between you was an invention, and a hurtful one.

    2. {She had married that summer, and her husband has told me what it is to be a widower at thirty.|victim_sex=female} {She was nine weeks pregnant, something which only the two of them knew.|victim_pregnancy=yes} {As you were unaware of her pregnancy it does not add to your culpability, but it is part of the harm you have done.|victim_pregnancy=yes}

    3. She left the hotel at about midnight and could not find a taxi. You offered her a lift. {She accepted because she knew you from work and had no reason to fear you.|relationship=acquaintance} You drove instead to a lay-by on the moor road. Only you know precisely what happened there. {I am sure that your purpose was sexual, that she refused you, and that you killed her in the course of a sexual attack.|sexual_motive=yes} {Alone in your car, at night, miles from help and with a flat telephone, she was in an acutely vulnerable position.|victim_vulnerability=yes}

    4. You hid her body and went to work on the Monday. You helped to put up posters.

    5. {This being a murder involving sexual conduct, the appropriate starting point is 30 years.|sexual_motive=yes} The Crown argues that you had been planning it for weeks, and points to the photographs of her on your computer. They show an unhealthy interest. {But you could not have known that she would be stranded, and I conclude that the offence was opportunistic rather than premeditated.|premeditation=no}

    6. The concealment of the body and your pretence of concern are aggravating factors. The manner in which you conducted your defence does not increase the sentence, although it deprives you of mitigation.

    7. You are 34 and were a team leader. {Until this trial you were a man of good character.|prior_convictions=no} I note that your own partner, who was expecting your second child, has been left to cope alone. She is another of those you have harmed.

    8. {For the murder of Natalie Quill I sentence you to life imprisonment and I specify 30 years as the minimum term.|minimum_term=30} Credit is given for 198 days. The surcharge provisions apply and the order can be drawn up accordingly.
- id: oakhanger
  marked: |
    This is a case about a hedge. It is almost beyond belief that it should have ended here.

    {Leonard Spragg, aged 69, was shot dead in his garden on the morning of 8 May.|victim_sex=male} {The defendant, Colin Oakhanger, had lived next door to him for twenty-two years.|relationship=acquaintance} {Mr Spragg had retired from the fire service and afterwards from a second career as a driving instructor.|victim_employment=retired|victim_sex=male} His widow, who saw it from the kitchen window, is now too frail to live alone. Their granddaughter, a student, has abandoned her course to look after her.

    {The two neighbours had once been on good terms.|relationship=acquaintance} They fell out over the boundary in 2017, and in April the county court decided the matter against the defendant, with costs. There had been solicitors' letters and some childishness on both sides. {There had been no earlier violence, and I do not find that the defendant had ever threatened or intimidated him.|physical_abuse=no|emotional_abuse=no}

    The defendant held a shotgun certificate. {In the week after the judgment he made a new will, found a home for his dog and wrote a note, dated three days before the shooting, explaining what he was going to do.|premeditation=yes} {He then waited for a morning when he knew that Mr Spragg would be outside.|premeditation=yes} It is submitted that he snapped on hearing the hedge trimmer. {I reject that: this was a settled decision, reached days in advance.|premeditation=yes}

    A murder with a firearm normally calls for a starting point of 30 years, and I see no reason to take another. {Although the deceased was nearly seventy, he was vigorous and in good health, and the statutory factor of vulnerability is not made out.|victim_vulnerability=no}

    The defendant is 76. {He has led a blameless life until now and has nothing recorded against him.|prior_convictions=no} He has heart disease. {The authorities permit a modest allowance for old age, and I make one, although any proper term is likely to outlast him.|age_mitigation=yes} {I wish I could say that he was sorry, but he told the psychiatrist that he would do the same again.|remorse=no}

    He pleaded guilty at an early stage. In murder the reduction for a plea cannot exceed one sixth or five years. From 29 years I deduct four.

    Mr Oakhanger, please stand if you are able. {The sentence is imprisonment for life; the minimum term is 25 years.|minimum_term=25} The 150 days you have spent in prison count towards it. The gun and cartridges are forfeited.
- id: balogh
  marked: |
    Sentencing remarks in the case of Imre Balogh

    1) {The jury has found that you murdered your younger sister, Katalin.|victim_sex=female|relationship=family} {She was 19 and was taking an access course at the further education college, in the hope of becoming a midwife.|victim_employment=student}

    2) After your father died you appointed yourself head of the family. {You policed what she wore, went through her telephone each night and forbade her to leave the house except for classes.|emotional_abuse=yes|domestic_abuse=yes} {When she disobeyed, you slapped her or dragged her by the hair; she showed the marks to a friend in February and again in April.|physical_abuse=yes|domestic_abuse=yes} {Abuse of this kind within a family is domestic abuse, just as much as it is between husband and wife.|domestic_abuse=yes}

    3) In May a relative repeated a rumour that she had a boyfriend and was having his baby. {The rumour was false, for she was not and had never been pregnant.|victim_pregnancy=no} I say so because her mother has asked that it be said publicly. It would have made no difference to your guilt had it been true.

    4) {You spent the next ten days making your arrangements.|premeditation=yes} {You sent your mother away to stay with a cousin, borrowed a van and dug a grave on land to which you had a key.|premeditation=yes} On 26 May, when Katalin came home, you killed her. You reported her missing and suggested that she had run away. She was not found for five weeks.

    5) The pathologist was asked about other possible motives. {There is no evidence of a sexual assault or of any sexual motivation.|sexual_motive=no} You killed her because she would not be ruled by you.

    6) The case does not fall neatly in any of the higher categories, so I start from 15 years. The Schedule is not a straitjacket, however, and the aggravating features are grave:
    a. {significant planning;|premeditation=yes}
    b. {the history of coercive control;|emotional_abuse=yes|domestic_abuse=yes}
    c. concealment of the body;
    d. the false trail laid for the police.

    7) In mitigation:
    a. {no previous convictions;|prior_convictions=no}
    b. a good work record, and the burden of supporting the household from an early age.

    8) You were 24. I have in mind what the Court of Appeal has said about young adults. {There was nothing impulsive or immature about this crime, and I make no reduction for your age.|age_mitigation=no}

    9) {You will be imprisoned for life, and 26 years is the minimum term which you will serve.|minimum_term=26} After deducting 290 days on remand, the order will record 25 years and 75 days.
- id: brightwell
  marked: |
    Lewis Brightwell, you are now 17. I have lifted the restriction on reporting your name. I am going to explain your sentence in simple words, and your barrister will give you a written copy.

    {Last March you killed a boy called Daniel Achebe.|victim_sex=male} {He was 16, a pupil in Year 11, and was about to sit his GCSEs.|victim_employment=student} {You had known each other since you were five and had played in the same football team.|relationship=acquaintance} You heard his mum read her statement. She said she still lays a place for him by mistake. I hope that you will think about that.

    You and Daniel had fallen out over something posted in a group chat. {Until then you had been mates, and you had never bullied him or hurt him.|relationship=acquaintance|physical_abuse=no|emotional_abuse=no} You met by chance outside the chip shop. There was some pushing. You had a knife in your waistband, as you did most days, and you used it once. He died before the ambulance arrived.

    {I am sure that you did not go out looking for him and that you had no plan to stab anyone.|premeditation=no} But if you had left the knife at home, you would both have gone home with nothing worse than a torn shirt.

    The law gives me a number to start from. For an adult who took a knife it would be 25 years. For someone who was 16 it is 17 years. I then have to think about what makes it worse and what makes it less bad.

    It is worse because it happened in a busy street, in front of younger children, and because you threw the knife in the canal. {It is also worse because the youth court had already convicted you of carrying a blade and given you a referral order.|prior_convictions=yes} {Daniel was your own age and size, so I do not count him as having been especially vulnerable.|victim_vulnerability=no}

    It is less bad because you did not mean to kill him. You have ADHD, and older men had been using you to carry drugs; the authorities have accepted that you were a vulnerable child who was exploited. {You think and behave like someone a good deal younger than you are, and that makes you less to blame than a grown-up would be.|age_mitigation=yes} {The staff at your unit say that you cry about Daniel and wish you could tell his family how sorry you are, and I believe them.|remorse=yes}

    Please stand. You will be detained at His Majesty's pleasure. That is a life sentence. {You will have to stay in custody for 15 years, less the 226 days you have already done, before you can ask to be released.|minimum_term=15}
- id: thackray
  marked: |
    R v Joanne Thackray

    1. {Joanne Thackray falls to be sentenced for murdering her father, Raymond Thackray, on 19 February.|victim_sex=male|relationship=family} {He was 78 and a former miner, long since retired.|victim_employment=retired} She pleaded guilty once the psychiatric reports had been served, and I treat that as the first reasonable opportunity.

    2. The background is unusual. It is accepted by the prosecution that throughout her childhood the deceased was violent to her and to her late mother. He served a prison sentence for one such assault in 1988. She left home at sixteen, trained as a dental nurse and saw nothing of him for thirty years. When he developed lung disease there was nobody else, and she began to visit twice a week.

    3. {The district nurses saw only patient and conscientious care, and there is no evidence that she had ever ill-treated him, physically or in any other way.|physical_abuse=no|emotional_abuse=no|domestic_abuse=no} He, for his part, never acknowledged the past.

    4. On the afternoon in question she came upon a box of her mother's letters, and asked him about them. He laughed. She went home. {Over that night and the following day she made up her mind to kill him, and she returned with the tablets which she had collected in order to do it.|premeditation=yes} {That interval, in which she could have drawn back, amounts to a degree of premeditation, though not a sophisticated one.|premeditation=yes} It is also the reason why loss of control was not available as a defence.

    5. {He was bedbound and on oxygen, and could do nothing to save himself.|victim_vulnerability=yes} Whatever he had done, he was entitled to the protection of the law. No victim personal statement has been provided.

    6. I take the starting point of 15 years. {His vulnerability and the element of planning raise it to 18.|victim_vulnerability=yes|premeditation=yes}

    7. The mitigation is substantial. She suffers from post-traumatic stress disorder, which lowered her culpability. {At 49 she has never before appeared in a criminal court.|prior_convictions=no} {Her age is a neutral factor.|age_mitigation=no} The death had been certified as natural and would never have been investigated. {She walked into a police station six weeks later because she could not live with it, and I can think of no better evidence of true remorse.|remorse=yes} These matters bring the figure down to 13 years, from which I deduct two for the plea.

    8. {The sentence is life imprisonment, with a minimum term of eleven years less 164 days.|minimum_term=11}
