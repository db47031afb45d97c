## The step player

player-play = Play
player-pause = Pause
player-next = Next step
player-previous = Previous step
player-replay = Repeat this step
player-speed = Speed
player-fullscreen = Full screen
player-link = Link to this step
player-steps = Steps
player-step = Step { $number }
player-transcript = Transcript
player-answer = Answer
player-length = { $steps } { $steps ->
        [one] step
       *[other] steps
    } · { $seconds } s
player-keys = ← → or a clicker: step · Space: play · R: repeat · + −: speed · F: full screen · T: transcript
player-touch = Tap the picture for the next step, or swipe either way.
player-unplayable = This browser cannot play H.264 video. Open the page in another one.

## The index of several films

player-index-title = Decision trees
player-index-summary = { $count } { $count ->
        [one] film
       *[other] films
    } to step through at your own pace.

## A slide's notes

player-notes-choices = Choices: { $choices }
player-notes-answer = Answer: { $answer }

## Question sheets

player-sheet-student = Worksheet
player-sheet-solutions = Solutions
player-sheet-name = Name
player-sheet-question = Question { $number }
player-sheet-reveal = What comes next
