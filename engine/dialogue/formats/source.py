from entityscope.engine.dialogue.formats.input_text import InputText

Source = InputText
