"""What only the build knows about the site. It replaces these values in its copy."""

CONTACT = ""
RELAY = ""  # the address of its MQTT broker
LANGUAGES = {"en": "English"}  # each one's own name, by its code
