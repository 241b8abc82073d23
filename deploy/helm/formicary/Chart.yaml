apiVersion: v2
name: formicary
description: Persistent worlds of rival ant colonies, prey and predators
type: application
version: 0.1.0
appVersion: 0.1.0
