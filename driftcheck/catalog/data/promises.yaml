# Words shared by rows that promise to leave an API or a schema as it is.

# These never make a row about something else.
fillers: >-
  a an the our its all any every each this that these those of to in on for with and or is are be been must shall should
  will may can do does we it they stay stays remain remains keep kept maintain maintained preserve preserved ensure
  guarantee only always strictly strict fully full completely entirely existing current currently new no not never change
  changes add adding allowed permitted made make whatsoever at as yes ever now from here working
# What follows says how long or why, and not what is promised.
qualifier: '\b(?:until|till|before|through|throughout|during|within|across|between|while|because|since|so that|so|per|without(?! breaking)|unless|except|(?:in |for )?this|(?:for|in) (?:the )?(?:v?\d|now|rest|life|duration|whole|next|phase|milestone|sprint|release|minor|patch|mvp|q\d))'
# What follows is left out of the promise.
exception: '\b(?:except|unless|without|other than|apart from|excluding|besides|but not)\b'
