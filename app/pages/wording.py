"""What the pages say in the app and on the static site alike. It is ours, and may hold bold and code marks."""

PITCH = "Watch neural networks work out who is meant in a dialogue, and test whether their memory helps."
QUESTIONS = {
    "Scenes": "Who does each model think every mention refers to, and why?",
    "Memory": "What does a model remember of each person, word by word?",
    "Projections": "Does a model put mentions of one person together?",
    "Findings": "Which of the papers' claims, and of ours, stand up to a test that they could fail?",
    "Stories": "What does a memory look like when it does all the work?",
}
SHOW = {"all": "All", "errors": "Errors", "disagreements": "Disagreements", "quiz": "Beat the models"}
PLAYER_KEYS = "Space plays. The arrow keys step, and with Shift they jump between mentions."
PROJECTION_VIEWS = {"models": "Model by model", "layers": "Reader, layer by layer"}
COLOURS = {"character": "By character", "type": "By mention type"}
ABOUT_MENTIONS = (
    "A point is a mention, coloured by its right answer or its type. The BiLSTM has no query layer. Tracker's query "
    "asks for a part in the scene, such as the speaker, and not for a character: its mentions group by type."
)
STORY_VIEWS = {"story": "Follow a story", "learning": "Watch it being learned"}
ABOUT_STORIES = (
    "The question is asked again after every sentence. A slot keeps what the task's questions need, which is not "
    "always where its owner is now, and the model has no way to say that it does not know."
)
