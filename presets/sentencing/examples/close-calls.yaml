# Short extracts whose findings differ from common ones by a few words. Invented and model-labelled.
- id: old-age-counts
  marked: |
    I turn to what can be said for you. {You are now 79, and your age is a mitigating factor, though a limited one.|age_mitigation=yes} The authorities say that a term may still have to outlast the offender. {You have never been convicted of anything before.|prior_convictions=no} The victim surcharge applies.
- id: age-accepted
  marked: |
    Counsel has referred me to three decisions of the Court of Appeal. {I accept that age is plainly a mitigating factor here.|age_mitigation=yes} I have read the medical report. You have been convicted by the jury on both counts, and I treat them as one course of conduct.
- id: advanced-years
  marked: |
    You were convicted after a trial lasting three weeks. {Your advanced years mitigate the offence, and I reduce the term on that account.|age_mitigation=yes} {I do not doubt that your remorse is real.|remorse=yes} The days spent on remand will count.
- id: counts-are-not-a-record
  marked: |
    The jury has convicted you of four counts of dishonesty. Although you stand convicted of several offences, they arose from a single scheme, and the sentences will run together. You planned to retire on the proceeds and had done nothing else for years. A confiscation hearing will follow in the autumn.
- id: convicted-today-only
  marked: |
    You have been convicted of two offences of handling. Each count concerns a different lorry, but I sentence you for the whole. {Until today you were a woman of good character.|prior_convictions=no} You will serve half of the term in custody.
- id: youth-mitigates
  marked: |
    The starting point is fifteen years. {The principal mitigating factor is your age: you were eighteen.|age_mitigation=yes} {Against that, you have been before the courts five times for violence.|prior_convictions=yes} Afterwards you did what you had planned for that evening and went to a football match.
