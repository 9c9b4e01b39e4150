"""A bare window of Qt 5's web engine, which is Chromium 87. Its arguments are its width and height."""
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(["romp"])
view = QWebEngineView()
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()
app.exec_()
