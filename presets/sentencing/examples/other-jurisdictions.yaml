# Sentencing for murder in Scotland, Ireland, Northern Ireland, Australia, New Zealand, Canada and the US. Invented and model-labelled.
- id: hma-v-mcgarvie
  marked: |
    HMA v Alasdair McGarvie
    At the High Court in Glasgow today, Lady Strathearn made the following statement in court.

    "{Alasdair McGarvie, you were convicted by the jury of the murder of Shona Baird, your former partner, at her home in Paisley.|victim_sex=female|relationship=former_partner} {She was 35, and was employed as a home carer by the council.|victim_employment=employed} {She had put you out of the house in the January and had begun to rebuild her life.|relationship=former_partner}

    {You were also convicted of engaging in a course of abusive behaviour towards her over a period of four years.|domestic_abuse=yes} {The evidence disclosed that you repeatedly seized her by the throat, and once fractured her cheekbone.|physical_abuse=yes|domestic_abuse=yes} {You locked her in, monitored her calls and told her that if you could not have her no one would.|emotional_abuse=yes|domestic_abuse=yes}

    On 18 April you were on bail, with a special condition that you were not to approach her. {You took a knife from your sister's kitchen, travelled across the town on two buses, and hid in the common close until she returned, all with the intention of killing her.|premeditation=yes} The attack was a sustained one. You then went to a public house.

    I have read the statements provided by her mother and by her elder daughter. {They tell of a warm and hard-working woman whose loss has left the family broken.|victim_sex=female} No sentence of this court can alleviate that.

    You are 42 years of age. {You have a lengthy schedule of previous convictions, several of them on indictment, and you have served four custodial sentences.|prior_convictions=yes} I have considered the criminal justice social work report and all that was said on your behalf by senior counsel. {The report records that you continue to deny responsibility and display no empathy or contrition.|remorse=no}

    The sentence for murder is imprisonment for life. I require to fix the punishment part, being the period necessary for retribution and deterrence. In doing so I take account of the other charge, on which I impose a concurrent term of four years, and of the bail aggravation.

    {The punishment part will be 23 years.|minimum_term=23} It will be backdated to 20 April, when you were first remanded. You should not suppose that you will be released at the end of that period. That will be a matter for the Parole Board for Scotland."
- id: dpp-v-culhane
  marked: |
    THE CENTRAL CRIMINAL COURT
    The People (DPP) v Declan Culhane

    {The accused has been found guilty by unanimous verdict of the murder of his uncle, Michael Culhane, at the family farm in County Clare.|victim_sex=male|relationship=family} {The late Mr Culhane was a bachelor of 77.|victim_sex=male} {He had retired from farming some years ago and had let the land.|victim_employment=retired}

    The court has heard the evidence of Detective Garda Nolan. The accused had expected to inherit, and in the autumn he learned that the holding was to be sold. {For months afterwards he subjected the old man to a campaign of intimidation, telephoning at night, cutting off his water and telling him that he would be burned out.|emotional_abuse=yes|domestic_abuse=yes} {The deceased had applied to the District Court for a safety order under the domestic violence legislation.|domestic_abuse=yes} {The Gardaí found nothing to indicate any assault before the fatal one.|physical_abuse=no}

    The contract was to be signed on a Monday. {On the Saturday night the accused, having earlier disabled the yard light and arranged for a friend to say that they were together, came across the fields to put a stop to it for good.|premeditation=yes} {His victim lived alone at the end of a long lane, was lame, and was no match for a man forty years younger.|victim_vulnerability=yes}

    A victim impact statement was read by the deceased's sister, who travelled from Boston. She said that her brother never locked a door until the last year of his life. The court extends its sympathy to her, and to the neighbours who found him.

    {The accused, who is 36 and a plasterer by trade, has eleven previous convictions, all in the District Court and mainly under the Road Traffic Acts.|prior_convictions=yes} Through his counsel he has indicated that he does not accept the verdict. {No apology has been offered.|remorse=no}

    In this jurisdiction the court has no discretion in the matter, and it has no function in fixing any minimum period. The law provides that a prisoner may be considered for parole after twelve years, but that is for the Parole Board and nobody should take it as a forecast.

    Stand up, Mr Culhane. I impose the mandatory sentence of imprisonment for life, to date from 9 November, when you went into custody. Legal aid is extended in the event of an appeal.
- id: r-v-tolland-nsw
  marked: |
    SUPREME COURT OF NEW SOUTH WALES
    R v Tolland
    REMARKS ON SENTENCE

    1 {On 2 February, at a property outside Dubbo, Brett Tolland murdered his de facto wife, Renee Kostas.|victim_sex=female|relationship=partner} He pleaded guilty in the Local Court. The maximum penalty is life imprisonment, and a standard non-parole period of 20 years is prescribed. Both are guideposts.

    2 {Ms Kostas was aged 30 and was seven months pregnant.|victim_sex=female|victim_pregnancy=yes} {She was not in paid employment, having been retrenched from a stock and station agency the year before.|victim_employment=unemployed} {The couple had lived together for about four years.|relationship=partner}

    3 {The agreed facts record a history of domestic violence.|domestic_abuse=yes} {An apprehended violence order was made after the offender headbutted her at a barbecue.|physical_abuse=yes|domestic_abuse=yes} {He kept the only set of car keys and would not let her go into town without him.|emotional_abuse=yes|domestic_abuse=yes}

    4 On the day of the offence he had been using methylamphetamine. He found her packing a bag. {I am not satisfied beyond reasonable doubt that he had contemplated killing her before that moment.|premeditation=no} I am satisfied that he then intended to do so. Self-induced intoxication is not a matter in mitigation.

    5 {Heavily pregnant and forty kilometres from the nearest help, the deceased was in a position of real vulnerability.|victim_pregnancy=yes|victim_vulnerability=yes} {The child she was carrying did not survive.|victim_pregnancy=yes} I assess the objective seriousness as above the middle of the range. General deterrence and denunciation have a large part to play.

    6 The offender is now 34. He has worked as a shearer and a fencing contractor. His upbringing was one of deprivation, in which he was exposed to alcohol and violence, and that reduces his moral culpability to some degree. {His criminal history disentitles him to leniency.|prior_convictions=yes} {He gave evidence before me and, turning to her parents, apologised without qualification; I find on the balance of probabilities that he is remorseful.|remorse=yes} His prospects of rehabilitation are guarded.

    7 I allow a discount of 25 per cent for the utilitarian value of the plea, from a notional sentence of 32 years. I do not find special circumstances.

    8 Brett Tolland, you are convicted. {I sentence you to imprisonment for 24 years, with a non-parole period of 18 years commencing on the date of your arrest.|minimum_term=18}
- id: dpp-v-voight-vic
  marked: |
    IN THE SUPREME COURT OF VICTORIA
    DPP v Harlan Voight

    1 {Harlan Voight, a jury has found you guilty of murdering Mei-Lin Soo, a 24-year-old woman, in parkland at Coburg.|victim_sex=female} {She had come to Melbourne on a student visa and was in her final semester of accounting.|victim_employment=student} {She was unknown to you.|relationship=stranger} She was walking from the tram stop and talking to her sister on the telephone.

    2 You had got off the same tram. {I am satisfied to the criminal standard that you followed her because you meant to assault her sexually, and that the murder was bound up with that purpose.|sexual_motive=yes} {The prosecution does not allege, and I do not find, that you had decided to kill anybody before the encounter.|premeditation=no} {She was slightly built, alone and taken wholly by surprise, and had no real prospect of defending herself.|victim_vulnerability=yes}

    3 Eleven victim impact statements were tendered. Her parents sold their shop to pay for her education. Her sister, who heard the call cut off, has not been able to work since. I have had regard to all of them.

    4 I turn to your personal circumstances. You were 20 at the time and are now 22. You were removed from your parents at the age of three and had some thirty placements. You left school in Year 8, have never held a job, and were sleeping in a car. Dr Pereira assesses your intellect as borderline and considers that you will be at risk from other prisoners.

    5 {You have no prior convictions.|prior_convictions=no} {Youth must give ground where the offending is as grave as this, but it remains a mitigating consideration and I have moderated your sentence because of it.|age_mitigation=yes} You ran a trial, for which you are not to be punished. {I am unable, however, to discern any evidence of remorse.|remorse=no} Protection of the community must loom large.

    6 The standard sentence for murder is 25 years. The sentence I am about to impose is higher, for the reasons I have given.

    7 You are sentenced to 33 years' imprisonment. {I fix a period of 26 years before you become eligible for parole.|minimum_term=26} I declare 702 days of pre-sentence detention as already served, and direct that this be entered in the court's records.
- id: r-v-ellwood-nz
  marked: |
    IN THE HIGH COURT OF NEW ZEALAND, ROTORUA REGISTRY
    THE KING v GRANT ELLWOOD
    SENTENCING NOTES

    [1] {Mr Ellwood, you appear for sentence having pleaded guilty to the murder of Hemi Rautahi.|victim_sex=male} I acknowledge his whānau, who fill the gallery today. {They have spoken of him as a father, a koro and a man who would give away his last dollar.|victim_sex=male}

    What happened
    [2] {Mr Rautahi was 55 and was the foreman of a forestry crew.|victim_employment=employed} {You had worked alongside him for six years, and you often went fishing together.|relationship=acquaintance} In August he reported you for failing a drug test, as he was bound to do, and you were dismissed.

    [3] You brooded on it for a fortnight. {You told your cousin that you were going to put him in the ground, and you borrowed a rifle and sighted it in.|premeditation=yes} {Before dawn on 1 September you parked across the forestry road at a place where you knew that he would have to stop.|premeditation=yes} You fired once.

    Minimum period of imprisonment
    [4] Nobody suggests that life imprisonment would be manifestly unjust. Section 104 requires a minimum period of at least 17 years in certain cases, including where there was calculated or lengthy planning, or where the deceased was particularly vulnerable because of age, health or any other factor.

    [5] The Crown relies on both. {I agree that the planning was calculated.|premeditation=yes} {I do not agree that Mr Rautahi was particularly vulnerable; anyone is at the mercy of a rifle, and the section requires something more.|victim_vulnerability=no} Having compared the cases cited, I adopt a starting point of 18 and a half years.

    Personal factors
    [6] You are 38. {Apart from this, you have never been convicted of anything.|prior_convictions=no} {You are neither young nor old, and no discount is available for age.|age_mitigation=no} The cultural report tells me about your addiction and where it came from. {You asked to attend a restorative justice conference, listened to everything that was said, and apologised face to face.|remorse=yes} {I accept that your remorse goes beyond what is inherent in the plea.|remorse=yes} For these matters together I allow 18 months.

    Result
    [7] Please stand. {On the charge of murder I sentence you to life imprisonment, with a minimum period of imprisonment of 17 years.|minimum_term=17} I order destruction of the rifle. Stand down.
- id: r-v-lachance-on
  marked: |
    ONTARIO SUPERIOR COURT OF JUSTICE
    R. v. Lachance
    REASONS FOR SENTENCE

    [1] {A jury found Paul Lachance guilty of the second degree murder of his common-law spouse, Andrea Whitlock.|victim_sex=female|relationship=partner} The sentence is life imprisonment. The only issue is the period of parole ineligibility, which must be between 10 and 25 years. The Crown seeks 17 years and the defence 12. Five jurors recommended 15, and the rest made no recommendation.

    [2] {Ms. Whitlock, 32, taught Grade 4 at a public school in Sudbury.|victim_sex=female|victim_employment=employed} {The autopsy revealed that she was in the first trimester of a pregnancy.|victim_pregnancy=yes} It is not known whether she had realised it. Her mother learned from the coroner that she would have been a grandmother.

    [3] The couple argued on the evening of March 6 about debts which he had concealed. He struck her several times with a piece of firewood. He then drove her car to a trailhead and reported that she had not come back from skiing. He confessed on the third day.

    [4] {By acquitting him of first degree murder the jury rejected the allegation that the killing was planned and deliberate, and I sentence him on the basis that it was impulsive.|premeditation=no}

    [5] Aggravating facts must be proved beyond a reasonable doubt. The Crown points to a bruise seen by a co-worker the previous fall. {I am left in doubt as to how it was caused, and prior assaults have not been established.|physical_abuse=no} {Neither has the Crown proved that he isolated or demeaned her.|emotional_abuse=no} {On the record before me, this was not a relationship with a history of intimate partner violence.|domestic_abuse=no} {That the victim was his intimate partner is nevertheless a statutory aggravating factor.|relationship=partner} So is the effect on her family and her young pupils.

    [6] Mr. Lachance is 37 and was a heavy equipment operator at the mine. {He comes before the court as a first offender.|prior_convictions=no} {In his allocution he said that he hates what he did and does not ask to be forgiven, and I accept that he meant it.|remorse=yes} He has endured frequent lockdowns in pre-trial custody.

    [7] {Mr. Lachance, I sentence you to imprisonment for life without eligibility for parole for 14 years.|minimum_term=14} There will be a DNA order and a lifetime weapons prohibition. You are not to communicate with any member of the Whitlock family.
- id: state-v-burkhalter
  marked: |
    COURT OF COMMON PLEAS
    State v. Travis Burkhalter
    Statement of the court at sentencing

    We are back on the record. The defendant is present with counsel. I have reviewed the presentence investigation, both sentencing memoranda and some forty letters.

    {Mr. Burkhalter, the jury found you guilty of the aggravated murder of Harold Jessup.|victim_sex=male} {Mr. Jessup was 61 years old, and he was working the overnight register at a gas station, a job he had held for nine years.|victim_sex=male|victim_employment=employed} {You two had never laid eyes on each other until you walked through that door.|relationship=stranger} He handed you the money. It was eighty-four dollars. He had his hands up, and you shot him anyway.

    Your lawyer calls this a robbery gone wrong, and says you panicked. I sat through the same trial that he did. {You texted your cousin that afternoon that you weren't going to leave a witness.|premeditation=yes} {You didn't bother with a mask because you had already decided that the clerk was going to die.|premeditation=yes} {That is prior calculation and design.|premeditation=yes}

    The State asks me to find that the victim was especially vulnerable on account of his age. {He was an able-bodied man, and the record doesn't support that finding, so I won't make it.|victim_vulnerability=no}

    I heard from his wife today. She is a retired school bus driver, and she told me that they had bought a camper and were going to see Montana. I also heard from your grandmother, who raised you and who did not deserve this either.

    {Your record includes two felony convictions as an adult, and you were on probation that night.|prior_convictions=yes} {When I gave you the chance to speak just now you complained about your attorney, and you had not one word for this family.|remorse=no} {The one thing that weighs in your favor is that you were nineteen years old.|age_mitigation=yes} {We know that the brain isn't finished at nineteen, and that is the only reason I am not imposing life without parole.|age_mitigation=yes}

    {On count one, it is the sentence of this court that you serve life in prison, with parole eligibility after thirty full years.|minimum_term=30} Count two merges. You have 412 days of jail-time credit. You have the right to appeal, and a notice must be filed within thirty days. If you cannot afford counsel, counsel will be appointed. The defendant is remanded to the custody of the sheriff.
- id: r-v-mcilwaine-ni
  marked: |
    IN THE CROWN COURT IN NORTHERN IRELAND, SITTING AT BELFAST
    THE KING v SANDRA McILWAINE
    TARIFF RULING

    [1] {The defendant pleaded guilty on re-arraignment to the murder of her estranged husband, Trevor McIlwaine.|victim_sex=male|relationship=former_partner} I then imposed the life sentence. It now falls to me to determine the tariff, which is served in full and without remission.

    [2] {The deceased was a man of 50.|victim_sex=male} {He had been made redundant from the shipyard and was signing on while he looked for something else.|victim_employment=unemployed} {The marriage had broken down three years earlier and they lived at separate addresses.|relationship=former_partner} {Both families agree that, unhappy as it became, it was never an abusive marriage.|domestic_abuse=no} {Police hold no report of any previous violence or threat by the defendant towards him.|physical_abuse=no|emotional_abuse=no}

    [3] On 12 October she called at his house in Larne to discuss arrears on a joint loan. They drank a bottle of vodka between them. A row developed, and she stabbed him once in the chest with a knife from the draining board. She rang 999 and attempted resuscitation under the direction of the call handler.

    [4] The practice statement applied in this jurisdiction gives a normal starting point of 12 years and a higher one of 15 or 16 years. The higher applies where, for example, the killing was for gain, the victim was a child or otherwise vulnerable, or there was sexual maltreatment. {The deceased had taken drink, but no more than she had, and I am not persuaded that he was vulnerable in the relevant sense.|victim_vulnerability=no} {This was a sudden quarrel, with no element of forethought.|premeditation=no} The normal starting point applies, and I vary it upward to 14 years for the use of a knife on a man in his own home.

    [5] I have read moving statements from his mother and from the couple's adult son, who feels that he has lost both parents.

    [6] The defendant is 48 and worked as a classroom assistant. {She has a clear record.|prior_convictions=no} {The probation officer and the consultant psychologist each describe her as consumed by guilt, and I accept that assessment.|remorse=yes} Her plea was not early, but it spared her son from giving evidence.

    [7] {I fix the tariff at twelve years.|minimum_term=12} It will include the period spent on remand. Her release thereafter will be for the Parole Commissioners.
- id: hma-v-rennie
  marked: |
    HMA v Kieran Rennie
    Sentencing statement, High Court at Aberdeen

    {Kieran Rennie, you have pled guilty to murdering your girlfriend, Eilidh Munro, in the flat which you shared in Torry.|victim_sex=female|relationship=partner} {She was 21 and in her third year of training at the art school.|victim_employment=student} {She had found out a month earlier that she was going to have a baby, and had told her parents with delight.|victim_pregnancy=yes}

    The agreed narrative discloses that you did not share that delight. {You had always been jealous and possessive, demanding her passwords and sulking or threatening to harm yourself whenever she saw her friends.|emotional_abuse=yes|domestic_abuse=yes} {She confided to one of them that she was walking on eggshells and no longer felt that her life was her own.|emotional_abuse=yes|domestic_abuse=yes} {The Crown accepts that your behaviour had not until that night extended to physical violence.|physical_abuse=no}

    In the early hours of 27 November you accused her, without any foundation, of being unfaithful. She said that she was going home to Elgin. You prevented her from leaving and compressed her neck until she died. {The advocate depute expressly disclaimed any sexual aspect to the crime, and I proceed on that footing.|sexual_motive=no}

    The statements from her family are eloquent of their grief. {They mourn both a daughter and the grandchild they were expecting.|victim_sex=female|victim_pregnancy=yes} Her work was hung in the degree show by her classmates.

    You were 22 at the time and worked offshore as a steward. {You have not previously offended.|prior_convictions=no} The guideline on sentencing young people applies to those under 25. {In accordance with it I have selected a shorter period than I would for an older man, recognising your lesser maturity and greater capacity for change.|age_mitigation=yes} {The social worker considers that you are sincerely sorry and are beginning to understand what you have done, and I have no reason to differ.|remorse=yes}

    I must also reflect the statutory aggravation, to which I attribute one year. Had you gone to trial, the punishment part would have been 19 years.

    {I sentence you to life imprisonment and, allowing for the plea, order that you serve 17 years before you can apply for release on licence.|minimum_term=17} The sentence will run from 29 November last. That is all.
