# Longer remarks, in which most of the text is evidence for nothing. Invented and model-labelled.
- id: long-harkness
  marked: |
    IN THE CROWN COURT AT NEWCASTLE UPON TYNE
    Before the Honourable Mrs Justice Ellerby
    THE KING
    v
    MICHAEL JAMES HARKNESS
    SENTENCING REMARKS

    1. Michael Harkness, you may remain seated for the present. These remarks will take some time, and a copy will be available when I have finished.

    2. {On Tuesday, after a trial lasting four weeks, you were convicted of the murder of Rebecca Anne Sill.|victim_sex=female} {Her family called her Becky, and with their permission I shall do the same.|victim_sex=female} You had earlier admitted perverting the course of justice.

    Becky
    3. She was born in Hexham and was 34 when she died. {After some years as a hairdresser she had retrained, and she was by then a paramedic with the ambulance service.|victim_employment=employed} She sang in a choir and was learning to sail. A great many people loved her, and a number of them have been here every day.

    4. I have heard statements from her father, her stepmother and her closest friend. Her father said that he had taught her to check the oil and lock the doors, and had never thought to warn her about someone like you. Her friend cannot drive past the end of the road. I am grateful to them all.

    The background
    5. {You met online in the spring of 2019, moved into her house that autumn, and were engaged to be married at the time of her death.|relationship=partner} You told her that you had been an army officer and now worked in security. Neither was true. You had been dismissed from a car showroom and were heavily in debt.

    6. {Little by little you made her world smaller.|emotional_abuse=yes|domestic_abuse=yes} {You rang her twenty or thirty times in a shift, accused her of sleeping with her crewmates, and went through her laundry for proof.|emotional_abuse=yes|domestic_abuse=yes} {When she stood up to you, you told her that she was mad and that you would report her as unfit to practise.|emotional_abuse=yes|domestic_abuse=yes} {On holiday in Crete you pinned her to a wall by the neck, and at New Year you kicked her hard enough to crack a rib.|physical_abuse=yes|domestic_abuse=yes} After each episode there were flowers.

    7. In February she applied to the police for information about your past. The reply had not been sent by the time she died. That is the subject of a separate review and I say nothing about it.

    The murder
    8. On Friday 17 March she finished work at seven and stopped at a supermarket. She is seen on the camera there at 7.26, laughing with the cashier. She arrived home at 7.48. At 8.15 she opened a letter from a lender, from which she discovered that you had borrowed £18,000 in her name. She photographed it and sent it to her friend with the words "that's it".

    9. Her watch recorded no heartbeat after 8.41. I am sure that she confronted you in the kitchen, that she turned to leave, and that you attacked her from behind. The pathologist described at least seven blows. There were injuries to her hands, which show that she was conscious for some of that time and tried to shield herself.

    10. You then set about saving yourself. You cleaned the kitchen. You drove her to the forest, returning at 3.10 in the morning. On Saturday you repainted a wall and watched the football. On Sunday you reported her missing, and told the officer that she had been low and had talked of going to the coast. More than a hundred volunteers searched the cliffs in bad weather. She was found on the nineteenth day, after the data from your car had been analysed.

    The law
    11. There is only one sentence for murder. My task is to decide the period which must pass before the Parole Board can consider your release. It is important that this is understood and accurately reported. The minimum term is not the sentence; most prisoners serve longer, and some are never released.

    12. Mr Garbutt, for the prosecution, submits that this was a murder for gain. You certainly had an eye on her money, but I think that you killed her out of fury at being found out. The starting point is therefore 15 years.

    Aggravating and mitigating factors
    13. {The murder took place against a background of coercive control and intermittent violence, and at the moment when she tried to break free.|emotional_abuse=yes|physical_abuse=yes|domestic_abuse=yes} It was committed in her own home, with a weapon, and with far more force than was needed to kill. You concealed her body and watched her family search for it.

    14. {You have been convicted on three earlier occasions, twice of fraud and once of harassing a former girlfriend.|prior_convictions=yes}

    15. Miss Carrow submits that the offence was unplanned. {I agree: until the letter was opened you had no reason to want her dead, and I treat the lack of premeditation as a mitigating factor.|premeditation=no} She also submits that your admission of the second count shows some remorse. {It shows only that you could not explain the data, and I find that you have none.|remorse=no} I have read the report about your anxiety and the letter from your mother. You have behaved well in prison.

    Sentence
    16. I have stood back and considered totality. The concealment is reflected in the minimum term, and so the sentence of five years on count 2 will be concurrent.

    17. Stand up. For the murder of Becky Sill, I sentence you to life imprisonment. {Taking everything into account, the appropriate minimum term is one of 24 years.|minimum_term=24} You have been remanded for 258 days, and so the period left to serve is 23 years and 107 days. Take him down.

    18. Finally, I thank counsel for their assistance, and the jury for the attention they have given to a distressing case.
- id: long-wrapped-dacre
  marked: |
    R v Shane Dacre
    Preston Crown Court

    1. Shane Dacre, you have been convicted on clear evidence of murder and of
    arson being reckless as to whether life was endangered.

    2. {The person who died was Mohammed Farooq Anwar, known to everyone as Mo, a
    grandfather aged 63.|victim_sex=male} {He owned and ran the convenience store on Albion
    Street, opening at six every morning as he had for thirty years.|victim_employment=employed} He lived
    in the flat above it. His wife was away that night, helping their daughter,
    who was in the last weeks of a difficult pregnancy.

    3. {You had been a customer since you were a child, and he knew you well
    enough to let you have things on credit.|relationship=acquaintance} On the afternoon of 10 July he
    caught you taking a bottle of spirits and told you not to come back. He did
    not call the police. You spent the evening in the park with others, drinking
    and taking tablets, and complaining of how you had been treated.

    4. {At about eleven you announced that you were going to burn him in his bed.|premeditation=yes}
    Nobody took you seriously. {You walked a mile to a garage, filled a can, went
    home to change into dark clothes, and waited until the light in the flat had
    gone out.|premeditation=yes} At 1.52 you poured the petrol through the letterbox of the side
    door, which was at the foot of the only staircase, and you lit it.

    5. The fire investigator told the jury that the stairs would have been
    impassable within ninety seconds. The first appliance arrived in six minutes.
    Two firefighters went in by ladder and brought Mr Anwar out, but he had been
    overcome by smoke and could not be revived. {He had been asleep, and trapped
    on an upper floor he stood no chance.|victim_vulnerability=yes} A family of five next door, including
    a baby and a disabled woman, escaped through their yard.

    6. You watched from the corner. You were arrested at your aunt's house two
    days later, with singed eyebrows, and said that you had been at a barbecue.
    At trial you admitted lighting the fire but claimed to have believed that the
    building was empty. His car was outside and you had seen him draw the curtains.

    7. {His eldest son spoke for the family, and described a father who had come
    here with nothing and put four children through university.|victim_sex=male} The shop has
    not reopened. A book of condolence was signed by more than two thousand people.

    8. Counsel have taken me through a number of appellate decisions about
    killing by fire. Each turns on its facts. The examples given in the Schedule
    of cases whose seriousness is particularly high are not exhaustive, and I am
    satisfied that to set fire to a person's home at night with an accelerant
    belongs among them. The starting point is 30 years. I have considered whether
    the offence was racially aggravated, and I am not sure that it was.

    9. {There were some three hours of deliberation and preparation.|premeditation=yes} Others were
    put in danger. You were intoxicated. {Your list of convictions begins when you
    were fourteen and includes an offence of setting fire to a bin store.|prior_convictions=yes}

    10. I turn to what can be said for you. You have never worked. Your mother
    died when you were nine and you were passed between relatives, one of whom
    beat you. The psychologist places you in the lowest five per cent for
    intellectual ability, and describes you as a vulnerable and suggestible
    individual. {You were 19 years and two months old, and I must and do make a
    substantial reduction for that.|age_mitigation=yes} {You have lately begun to express some
    regret, and I am willing to believe that it is not put on.|remorse=yes}

    11. I am obliged to consider dangerousness in relation to the arson, but in
    view of the life sentence it is academic. On that count there will be eight
    years' detention, concurrent.

    12. On count 1 the sentence is custody for life. Had you been a mature adult
    the term would have been 32 years. {As it is, I determine the minimum term to
    be 26 years.|minimum_term=26} The time you have spent awaiting trial, 284 days, will be set
    against it. If the surcharge applies, the order is to be drawn up in the
    appropriate sum.
- id: long-merrow
  marked: |
    Mr Justice Penhale, sentencing at Truro

    {Lucy Merrow went missing on the last Saturday of September, a fortnight after her thirtieth birthday.|victim_sex=female} For eleven days her parents stood in front of cameras and asked her to come home. You, Jonathan Keast, knew throughout where she was. {The jury have now found that you murdered her.|victim_sex=female}

    I must set out the facts as I find them to be, consistently with the verdict. Where there is doubt I have resolved it in your favour.

    {She had been between jobs since the hotel where she worked closed for the season, and was claiming universal credit.|victim_employment=unemployed} She was staying with a friend, a student nurse, and thinking about what to do next. {You were her sister's husband, and she had thought of you as a brother for ten years.|relationship=family} You were a self-employed boat repairer with a yard on the creek. You were regarded as a steady man.

    That afternoon she walked down to the yard to borrow a bicycle. A dog walker saw her at the gate at ten past three. At 3.34 her telephone left the network. At five o'clock you were at your son's swimming lesson, where another parent noticed a scratch on your neck. After dark you took the launch out for fifty minutes without lights. The harbour radar recorded its track, and it was by following that track that the police divers eventually found her.

    You have given four accounts. First you said that she never arrived. Then you said that she had come and gone. When her blood was found in the workshop you said that she had cut her finger. In the witness box you said that she fell from a ladder and that you panicked. The pathologist explained why no fall could account for the injuries to her neck.

    Why you did it remains unknown. The prosecution suggested that you made an advance and were rebuffed. It is a possible explanation, but the time that she spent in the water means that there is no evidence one way or the other. {It would be wrong to sentence you on a theory, and I do not find that the murder was sexual or sexually motivated.|sexual_motive=no} There was also gossip in the village that she was carrying your child. {The medical evidence is clear that she was not expecting a baby.|victim_pregnancy=no} {Nothing suggests that you had ever before been violent or abusive to her.|physical_abuse=no|emotional_abuse=no|domestic_abuse=no} {Since you did not know that she was coming, you cannot have planned it.|premeditation=no}

    I am sure that you intended to kill. Pressure of that kind has to be kept up for a considerable time, and you could have stopped at any point.

    The harm you have done is of a peculiar kind. Your wife has lost her sister and her marriage together. She has written that you held her while she cried, and made tea for the search parties. Your children have had to change their name and their school. Lucy's father suffered a stroke during the trial, and is now a frail and dependent man.

    The starting point is 15 years. The disposal of the body is a grave aggravating factor, the more so because you meant that she should never be found. Your deception of the family is another. You also allowed suspicion to fall on her former boyfriend, a man with a criminal record, who was questioned for two days and had his windows broken.

    {You are 44 and have no criminal history.|prior_convictions=no} I have read fourteen references, including one from the lifeboat crew with whom you served. They describe a man whom I do not doubt that their authors knew. {If you felt any real sorrow you would tell her parents what happened, and you have chosen not to.|remorse=no}

    Please stand. {The sentence that I pass is life imprisonment, of which you must serve no less than nineteen years.|minimum_term=19} That period will be reduced by 322 days. After it has expired you will be released only if the Parole Board is satisfied that you are no longer a danger.
